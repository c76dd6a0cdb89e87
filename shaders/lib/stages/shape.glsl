// The shape stage. A module returns a spawn position and the unit normal to launch along, in the emitter's space. It
// defines:
//     Outlet apply(Parameters self)
// If the normal is a direction within the shape, and not a surface normal, the module defines NORMAL_IS_DIRECTION.
// A shape that moves by itself defines SHAPE_MOVES, and sets `outlet_velocity`.
// Shapes that are spring meshes define more: see lib/structures/spring_mesh.glsl.
#include "lib/effect/emitter.glsl"

struct Outlet {
    vec3 position;
    vec3 normal;
    vec3 tint;   // Needs the attributes "kept_traits" and "kept_color".
    bool exists; // If false, the particle is discarded.
};

vec3 outlet_velocity = vec3(0.0);

Outlet outlet(vec3 position, vec3 normal) {
    return Outlet(position, normal, vec3(1.0), true);
}

// Returns a fraction of the radius, distributed uniformly over the outer `thickness` of a disc (2 dimensions) or a ball
// (3).
float sample_shell_radius(float thickness, float dimensions, float u) {
    return pow(mix(pow(max(1.0 - thickness, 1e-12), dimensions), 1.0, u), 1.0 / dimensions);
}

vec3 on_xz_plane(vec2 position) {
    return vec3(position.x, 0.0, position.y);
}

#include "generated/shape"

Outlet outlet_of(EvalContext context) {
#define RUN(values, index) return apply(values(context));
    FOR_EACH_SHAPE(RUN)
#undef RUN
}

// Returns an outlet's normal after the shape is scaled by `scale`, which must not be negative.
vec3 scaled_shape_normal(vec3 normal, vec3 scale) {
    float max_scale = max(scale.x, max(scale.y, scale.z));
    if (scale == vec3(max_scale)) {
        return normal;
    }
    scale = max(scale / max_scale, 1e-6);
#ifdef NORMAL_IS_DIRECTION
    return normalize_or_up(normal * scale);
#else
    return normalize_or_up(normal / scale);
#endif
}
