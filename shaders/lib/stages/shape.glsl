// A shape module gives a place to start from and the unit normal to leave along, in its own space.
//     Outlet apply(Parameters self)
#include "lib/emitter.glsl"

struct Outlet {
    vec3 position;
    vec3 normal;
    vec3 tint; // Needs the attributes "kept_traits" and "kept_color".
    bool exists;
};

Outlet outlet(vec3 position, vec3 normal) {
    return Outlet(position, normal, vec3(1.0), true);
}

// A share of the radius, evenly over the outer `thickness` of a disc (2) or a ball (3).
float radius_within(float thickness, float dimensions, float u) {
    return pow(mix(pow(max(1.0 - thickness, 1e-12), dimensions), 1.0, u), 1.0 / dimensions);
}

vec3 level(vec2 place) {
    return vec3(place.x, 0.0, place.y);
}

#include "generated/shape"

Outlet outlet_of(Draw draw) {
#define RUN(values, index) return apply(values(draw));
    FOR_EACH_SHAPE(RUN)
#undef RUN
}
