// Samples a height field, whose heights run from 0 to 1 and are stored row by row. Positions are in cells, and the
// edges extend without limit.
#include "lib/tables/table.glsl"

// Returns the height, and its slopes along x and z.
vec3 height_and_slopes_at(Table heights, vec2 position) {
    ivec2 size = counts_of(heights).xy;
    vec2 inside = clamp(position, vec2(0.0), vec2(size - 1));
    ivec2 cell = min(ivec2(inside), size - 2);
    vec2 u = inside - vec2(cell);
    // A texel holds all four corners of its cell.
    vec4 corners = table_texel(heights, TABLE_HEADER + cell.y * (size.x - 1) + cell.x);
    vec2 across = mix(corners.xz, corners.yw, u.x);
    vec2 slopes = vec2(mix(corners.y - corners.x, corners.w - corners.z, u.y), across.y - across.x);
    return vec3(mix(across.x, across.y, u.y), slopes * vec2(equal(position, inside)));
}

struct HeightSample {
    vec3 position;
    vec3 normal;
};

// Samples a terrain of the given size at `uv`. The normal is smoothed over a distance of `blur`, in UV units.
HeightSample sample_height_field(Table heights, vec3 size, vec2 uv, float blur) {
    vec2 cells = vec2(counts_of(heights).xy - 1);
#define HEIGHT(x, z) (size.y * height_and_slopes_at(heights, (uv + blur * vec2(x, z)) * cells).r)
    vec2 slopes = vec2(HEIGHT(1, 0) - HEIGHT(-1, 0), HEIGHT(0, 1) - HEIGHT(0, -1)) / (2.0 * blur * size.xz);
    return HeightSample(vec3((uv.x - 0.5) * size.x, HEIGHT(0, 0), (uv.y - 0.5) * size.z),
                        normalize(vec3(-slopes.x, 1.0, -slopes.y)));
#undef HEIGHT
}
