// A grid of heights from 0 to 1, row after row. Places are in cells from the first, and the edges
// carry on for ever.
#include "lib/tables/table.glsl"

// The height, and its slopes along x and z.
vec3 ground_at(Table heights, vec2 place) {
    ivec2 size = counts_of(heights).xy;
    vec2 inside = clamp(place, vec2(0.0), vec2(size - 1));
    ivec2 cell = min(ivec2(inside), size - 2);
    vec2 u = inside - vec2(cell);
    // A texel holds all four corners of its cell.
    vec4 corners = table_texel(heights, TABLE_HEADER + cell.y * (size.x - 1) + cell.x);
    vec2 across = mix(corners.xz, corners.yw, u.x);
    vec2 slopes = vec2(mix(corners.y - corners.x, corners.w - corners.z, u.y), across.y - across.x);
    return vec3(mix(across.x, across.y, u.y), slopes * vec2(equal(place, inside)));
}

struct Ground {
    vec3 place;
    vec3 normal;
};

// At a share of the way across a terrain of some size. The normal is smoothed over `blur` of it.
Ground ground_of(Table heights, vec3 size, vec2 uv, float blur) {
    vec2 cells = vec2(counts_of(heights).xy - 1);
#define HEIGHT(x, z) (size.y * ground_at(heights, (uv + blur * vec2(x, z)) * cells).r)
    vec2 slopes = vec2(HEIGHT(1, 0) - HEIGHT(-1, 0), HEIGHT(0, 1) - HEIGHT(0, -1)) / (2.0 * blur * size.xz);
    return Ground(vec3((uv.x - 0.5) * size.x, HEIGHT(0, 0), (uv.y - 0.5) * size.z), normalize(vec3(-slopes.x, 1.0, -slopes.y)));
#undef HEIGHT
}
