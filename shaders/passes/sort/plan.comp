// Writes the dispatch of one work group a tile, so that room which is not in use costs nothing.
#include "lib/sort.glsl"

layout(local_size_x = 1) in;

layout(std430) writeonly buffer Tiles {
    uvec4 groups;
};

void main() {
    groups = uvec4(tile_count(), 1u, 1u, 0u);
}
