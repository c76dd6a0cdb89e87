// Where a path meets the ground of lib/tables/ground.glsl.
#include "lib/tables/ground.glsl"

// Where a path from above first goes under the ground, as a share of it, or 2 if it never does.
// It is tried at the edges and the middle of its way through each cell.
float share_above(Table heights, vec3 from, vec3 to) {
    const int MOST_CELLS = 1024;
    vec3 path = to - from;
    vec2 last = vec2(counts_of(heights).xy - 1);
    vec2 way = sign(path.xz);
    vec2 line = clamp(floor(from.xz) + max(way, 0.0), vec2(0.0), last);
    float clear = 0.0;
    float under = 2.0;
    for (int cells = 1; clear < 1.0 && under > 1.0; ++cells) {
        vec2 shares = (line - from.xz) / mix(path.xz, vec2(1.0), equal(way, vec2(0.0)));
        for (int axis = 0; axis < 2; ++axis) {
            bool crosses = way[axis] != 0.0 && shares[axis] >= 0.0 && line[axis] >= 0.0 && line[axis] <= last[axis];
            shares[axis] = crosses && cells < MOST_CELLS ? shares[axis] : 2.0;
        }
        float edge = min(min(shares.x, shares.y), 1.0);
        line += way * vec2(equal(shares, vec2(edge)));
        for (float part = 0.5; part <= 1.0 && under > 1.0; part += 0.5) {
            float share = part < 1.0 ? mix(clear, edge, part) : edge;
            vec3 at = from + path * share;
            if (at.y < ground_at(heights, at.xz).x - 1e-6) {
                under = share;
            } else {
                clear = share;
            }
        }
    }
    for (int halvings = 0; halvings < 14 && under <= 1.0; ++halvings) {
        float share = 0.5 * (clear + under);
        vec3 at = from + path * share;
        if (at.y < ground_at(heights, at.xz).x - 1e-6) {
            under = share;
        } else {
            clear = share;
        }
    }
    return under;
}
