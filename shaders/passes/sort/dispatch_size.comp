// Writes an indirect dispatch of one work group per tile, so that unused capacity costs nothing.
#include "lib/compute/radix_sort.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) writeonly buffer Tiles {
    uvec4 groups;
};

void main() {
    if (gl_LocalInvocationIndex == 0u) {
        groups = uvec4(tile_count(), 1u, 1u, 0u);
    }
}
