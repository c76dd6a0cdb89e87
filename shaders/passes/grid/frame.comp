// Lays a grid over the bounds. Its cells' sizes and places come in steps, so that it holds still
// while the particles move.
#include "lib/draw/grid.glsl"
#include "lib/math.glsl"

layout(local_size_x = 1) in;

layout(std430) writeonly buffer Framed {
    Grid grid;
};

uniform usamplerBuffer bounds;
uniform uint cells;

float bound(int which) {
    return from_ordered_bits(texelFetch(bounds, which).x);
}

void main() {
    vec3 least = -vec3(bound(3), bound(4), bound(5));
    vec3 size = vec3(bound(0), bound(1), bound(2)) - least;
    vec3 cell = max(size / float(cells - 4u), max(bound(6) / MOST_CELLS_IN_A_RADIUS, 1e-4));
    cell = exp2(ceil(4.0 * log2(cell)) / 4.0);
    grid = texelFetch(bounds, 6).x == 0u ? Grid(vec4(0.0), vec4(1.0))
                                         : Grid(vec4((floor(least / cell - 0.25) - 1.0) * cell, float(cells)), vec4(cell, 0.0));
}
