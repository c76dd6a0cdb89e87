// A collider module says where it is, and where a straight path first meets it. Both ends of the
// path are in the collider's own space, so it can move. lib/collide.glsl does the rest.
//     Pose place(Parameters self)
//     Touch apply(Parameters self, Probe probe)
#include "lib/pose.glsl"

struct Probe {
    vec3 from, to;
    float radius;
    bool swept; // If not, the ends are one point, and only a solid need answer.
    uint instance;
};

// The plane at which the path is stopped. For a path that begins in a solid, it is the way out.
struct Touch {
    float share; // Of the path. Above 1 if there is no touch.
    vec3 point;
    vec3 normal;
    bool thin; // Whether there is nothing behind the surface to push a particle back.
};

const Touch NO_TOUCH = Touch(2.0, vec3(0.0), UP, false);

// The outward normal of a box with rounded edges, and the distance from it, which is negative inside.
vec4 rounded_box(vec3 at, vec3 half_size, float rounding) {
    vec3 beyond = abs(at) - half_size;
    vec3 outside = max(beyond, 0.0);
    float most = max(beyond.x, max(beyond.y, beyond.z));
    vec3 face = beyond.y == most ? UP : beyond.x == most ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
    vec3 sides = mix(vec3(1.0), vec3(-1.0), lessThan(at, vec3(0.0)));
    return most > 1e-6 ? vec4(sides * normalize(outside), length(outside) - rounding)
                       : vec4(sides * face, most - rounding);
}

// Spheres and capsules are rounded boxes too. Distance from a convex shape is convex along a line,
// so Newton's method, begun outside, closes on the crossing and never passes it.
Touch touch_rounded_box(Probe probe, vec3 half_size, float rounding, bool container) {
    rounding += container ? -probe.radius : probe.radius;
    half_size = max(half_size + min(rounding, 0.0), 0.0);
    rounding = max(rounding, 0.0);

    vec3 start = container ? probe.to : probe.from;
    vec3 path = container ? probe.from - probe.to : probe.to - probe.from;
    float close = 1e-6 * (1.0 + length(start));
    float share = 0.0;
    vec4 surface = rounded_box(start, half_size, rounding);
    if (container ? surface.w <= 0.0 : !probe.swept && surface.w >= 0.0) {
        return NO_TOUCH;
    }
    for (int i = 0; probe.swept && i < 16 && surface.w > close && share < 1.0; ++i) {
        float closing = -dot(surface.xyz, path);
        if (closing * (1.0 - share) < surface.w && !container) {
            return NO_TOUCH;
        }
        share = closing > 0.0 ? min(share + surface.w / closing, 1.0) : 1.0;
        vec4 next = rounded_box(start + path * share, half_size, rounding);
        // Along an edge, rounding could name the other face.
        bool other_face = abs(next.w) <= close && dot(next.xyz, surface.xyz) < 0.5;
        surface = vec4(other_face ? surface.xyz : next.xyz, next.w);
    }
    return Touch(container ? 1.0 - share : share, start + path * share - surface.xyz * surface.w,
                 container ? -surface.xyz : surface.xyz, false);
}

#include "generated/collider"
