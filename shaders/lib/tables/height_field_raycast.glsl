// Casts a ray against the height field of lib/tables/height_field.glsl.
#include "lib/tables/height_field.glsl"

// Returns the fraction of a path from above at which it first goes below the surface, or 2 if it never does. The path
// is tested at the edges and the midpoint of its passage through each cell, and then bisected.
float raycast_height_field(Table heights, vec3 from, vec3 to) {
    const int MAX_CELLS = 1024;
    vec3 path = to - from;
    vec2 last = vec2(counts_of(heights).xy - 1);
    vec2 direction = sign(path.xz);
    vec2 line = clamp(floor(from.xz) + max(direction, 0.0), vec2(0.0), last);
    float clear = 0.0;
    float under = 2.0;
    for (int cells = 1; clear < 1.0 && under > 1.0; ++cells) {
        vec2 crossings = (line - from.xz) / mix(path.xz, vec2(1.0), equal(direction, vec2(0.0)));
        for (int axis = 0; axis < 2; ++axis) {
            bool crosses =
                direction[axis] != 0.0 && crossings[axis] >= 0.0 && line[axis] >= 0.0 && line[axis] <= last[axis];
            crossings[axis] = crosses && cells < MAX_CELLS ? crossings[axis] : 2.0;
        }
        float edge = min(min(crossings.x, crossings.y), 1.0);
        line += direction * vec2(equal(crossings, vec2(edge)));
        for (float part = 0.5; part <= 1.0 && under > 1.0; part += 0.5) {
            float fraction = part < 1.0 ? mix(clear, edge, part) : edge;
            vec3 at = from + path * fraction;
            if (at.y < height_and_slopes_at(heights, at.xz).x - 1e-6) {
                under = fraction;
            } else {
                clear = fraction;
            }
        }
    }
    for (int halvings = 0; halvings < 14 && under <= 1.0; ++halvings) {
        float fraction = 0.5 * (clear + under);
        vec3 at = from + path * fraction;
        if (at.y < height_and_slopes_at(heights, at.xz).x - 1e-6) {
            under = fraction;
        } else {
            clear = fraction;
        }
    }
    return under;
}
