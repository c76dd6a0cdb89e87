// The cone or ellipsoid that a tree fills, after Reeves and Blau (1985). Places are from the foot of its trunk.
#include "lib/math.glsl"

struct Crown {
    bool is_cone;
    float bottom, top;
    float radius;
};

// Nothing of the tree is further than this from half-way up it.
float bound_of(Crown crown) {
    return 1.2 * length(vec2(0.5 * crown.top, crown.radius));
}

// Its radius at a height.
float girth_of(Crown crown, float height) {
    float up = clamp((height - crown.bottom) / (crown.top - crown.bottom), 0.0, 1.0);
    return crown.radius * (crown.is_cone ? 1.0 - up : 2.0 * sqrt(up * (1.0 - up)));
}

// A place that is outside it is moved just within.
vec3 held_in(Crown crown, vec3 at) {
    float margin = 0.002 * (crown.top - crown.bottom);
    at.y = clamp(at.y, crown.bottom + margin, crown.top - margin);
    at.xz *= min(0.999 * girth_of(crown, at.y) / max(length(at.xz), 1e-9), 1.0);
    return at;
}

// How far it is from a place to the outside, along a unit vector.
float way_out_of(Crown crown, vec3 at, vec3 way) {
    at = held_in(crown, at);
    float tall = crown.top - crown.bottom;
    vec3 scale = vec3(1.0 / crown.radius, (crown.is_cone ? 1.0 : 2.0) / tall, 1.0 / crown.radius);
    vec3 from = (at - UP * (crown.is_cone ? crown.top : crown.top - 0.5 * tall)) * scale;
    vec3 along = way * scale;
    vec3 signs = vec3(1.0, crown.is_cone ? -1.0 : 1.0, 1.0);
    float b = dot(from * signs, along);
    float c = dot(from * signs, from) - float(!crown.is_cone);
    float side = -c / max(b + sqrt(max(b * b - dot(along * signs, along) * c, 0.0)), 1e-9);
    return max(min(side, way.y < 0.0 ? (crown.bottom - at.y) / way.y : side), 0.0);
}

// How far a place is below its surface: straight in from a cone's side, or toward an ellipsoid's centre.
float depth_within(Crown crown, vec3 at) {
    at = held_in(crown, at);
    float tall = crown.top - crown.bottom;
    return crown.is_cone ? (girth_of(crown, at.y) - length(at.xz)) * tall / length(vec2(tall, crown.radius))
                         : way_out_of(crown, at, direction_or_up(at - UP * (crown.top - 0.5 * tall)));
}

// As the attribute `crown` holds it, beside the height that `root` holds.
#define CROWN_OF(one) Crown(one.crown.x < 0.0, one.crown.y, one.root.w, abs(one.crown.x))
