// The crown of a tree: the cone or ellipsoid that it fills, after Reeves and Blau (1985). Positions are relative to the
// base of the trunk.
#include "lib/math/common.glsl"

struct Crown {
    bool is_cone;
    float bottom, top;
    float radius;
};

// Returns the radius of a sphere that holds the whole tree, centred half-way up it.
float crown_bounding_radius(Crown crown) {
    return 1.2 * length(vec2(0.5 * crown.top, crown.radius));
}

float crown_radius_at(Crown crown, float height) {
    float up = clamp((height - crown.bottom) / (crown.top - crown.bottom), 0.0, 1.0);
    return crown.radius * (crown.is_cone ? 1.0 - up : 2.0 * sqrt(up * (1.0 - up)));
}

// Moves a position that is outside the crown to just inside it.
vec3 clamp_to_crown(Crown crown, vec3 at) {
    float margin = 0.002 * (crown.top - crown.bottom);
    at.y = clamp(at.y, crown.bottom + margin, crown.top - margin);
    at.xz *= min(0.999 * crown_radius_at(crown, at.y) / max(length(at.xz), 1e-9), 1.0);
    return at;
}

// Returns the distance from a position to the crown's surface along a unit direction.
float crown_exit_distance(Crown crown, vec3 at, vec3 direction) {
    at = clamp_to_crown(crown, at);
    float crown_height = crown.top - crown.bottom;
    vec3 scale = vec3(1.0 / crown.radius, (crown.is_cone ? 1.0 : 2.0) / crown_height, 1.0 / crown.radius);
    vec3 from = (at - UP * (crown.is_cone ? crown.top : crown.top - 0.5 * crown_height)) * scale;
    vec3 along = direction * scale;
    vec3 signs = vec3(1.0, crown.is_cone ? -1.0 : 1.0, 1.0);
    float b = dot(from * signs, along);
    float c = dot(from * signs, from) - float(!crown.is_cone);
    float side = -c / max(b + sqrt(max(b * b - dot(along * signs, along) * c, 0.0)), 1e-9);
    return max(min(side, direction.y < 0.0 ? (crown.bottom - at.y) / direction.y : side), 0.0);
}

// Returns the depth of a position below the surface: perpendicular to a cone's side, or toward an ellipsoid's centre.
float depth_in_crown(Crown crown, vec3 at) {
    at = clamp_to_crown(crown, at);
    float crown_height = crown.top - crown.bottom;
    return crown.is_cone ? (crown_radius_at(crown, at.y) - length(at.xz)) * crown_height /
                               length(vec2(crown_height, crown.radius))
                         : crown_exit_distance(crown, at, normalize_or_up(at - UP * (crown.top - 0.5 * crown_height)));
}

// Unpacks the attribute `crown`, together with the height that the attribute `root` holds.
#define CROWN_OF(one) Crown(one.crown.x < 0.0, one.crown.y, one.root.w, abs(one.crown.x))
