// The collider stage. A module gives its pose, and finds where a straight path first hits it. Both ends of the path are
// in the collider's own space, so the collider can move. lib/collision/response.glsl does the rest. A module defines:
//     Pose place(Parameters self)
//     Touch apply(Parameters self, Probe probe)
// `apply` returns NO_TOUCH for a miss. A solid must also answer for a probe that starts inside it, with a fraction of 0
// and the nearest way out. Every collider gets the keys of groups/collision.glsl with no code of its own.
#include "lib/math/pose.glsl"

// A sphere cast.
struct Probe {
    vec3 from, to;
    float radius;
    bool swept; // If false, both ends are the same point, and only solids need to answer.
    uint instance;
};

// The plane that stops the sphere's centre. For a path that starts inside a solid, it is the nearest way out.
struct Touch {
    // Users' module files may read these fields, so their names cannot change.
    float share; // The fraction of the path before the hit. It is above 1 for a miss.
    vec3 point;
    vec3 normal;
    bool thin; // Whether the surface has no solid behind it that would push a particle back out.
};

const Touch NO_TOUCH = Touch(2.0, vec3(0.0), UP, false);

// Returns the outward normal of a box with rounded edges, and in w the signed distance, which is negative inside.
vec4 rounded_box_distance(vec3 at, vec3 half_size, float rounding) {
    vec3 beyond = abs(at) - half_size;
    vec3 outside = max(beyond, 0.0);
    float max_axis = max(beyond.x, max(beyond.y, beyond.z));
    vec3 face = beyond.y == max_axis ? UP : beyond.x == max_axis ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
    vec3 sides = mix(vec3(1.0), vec3(-1.0), lessThan(at, vec3(0.0)));
    return max_axis > 1e-6 ? vec4(sides * normalize(outside), length(outside) - rounding)
                           : vec4(sides * face, max_axis - rounding);
}

// Spheres and capsules are rounded boxes too. The distance to a convex shape is convex along a line, so Newton's
// method, started outside, converges on the hit and never passes it.
Touch sweep_rounded_box(Probe probe, vec3 half_size, float rounding, bool container) {
    rounding += container ? -probe.radius : probe.radius;
    half_size = max(half_size + min(rounding, 0.0), 0.0);
    rounding = max(rounding, 0.0);

    vec3 start = container ? probe.to : probe.from;
    vec3 path = container ? probe.from - probe.to : probe.to - probe.from;
    float close = 1e-6 * (1.0 + length(start));
    float fraction = 0.0;
    vec4 surface = rounded_box_distance(start, half_size, rounding);
    if (container ? surface.w <= 0.0 : !probe.swept && surface.w >= 0.0) {
        return NO_TOUCH;
    }
    for (int i = 0; probe.swept && i < 16 && surface.w > close && fraction < 1.0; ++i) {
        float closing = -dot(surface.xyz, path);
        if (closing * (1.0 - fraction) < surface.w && !container) {
            return NO_TOUCH;
        }
        fraction = closing > 0.0 ? min(fraction + surface.w / closing, 1.0) : 1.0;
        vec4 next = rounded_box_distance(start + path * fraction, half_size, rounding);
        // Along an edge, rounding error could select the other face.
        bool other_face = abs(next.w) <= close && dot(next.xyz, surface.xyz) < 0.5;
        surface = vec4(other_face ? surface.xyz : next.xyz, next.w);
    }
    return Touch(container ? 1.0 - fraction : fraction, start + path * fraction - surface.xyz * surface.w,
                 container ? -surface.xyz : surface.xyz, false);
}

#include "generated/collider"
