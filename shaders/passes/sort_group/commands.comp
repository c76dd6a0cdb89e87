// Writes a draw command for each instance, which covers the quads of all members. One work group.
#include "lib/compute/prefix_scan.glsl"
#include "lib/sort_group/members.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) writeonly buffer Commands {
    uvec4 commands[];
};

uniform uint rank_count;

uint quad_count(uint rank) {
    return quads_of(0u, rank).y + quads_of(1u, rank).y + quads_of(2u, rank).y + quads_of(3u, rank).y;
}

void main() {
    uvec2 ranks = thread_range(rank_count);
    uint own = 0u;
    for (uint rank = ranks.x; rank < ranks.y; ++rank) {
        own += quad_count(rank);
    }
    uint total;
    uint first = group_scan(own, total);
    for (uint rank = ranks.x; rank < ranks.y; first += quad_count(rank++)) {
        commands[rank] = uvec4(quad_count(rank) * vertices_per_quad, 1u, first * vertices_per_quad, 0u);
    }
}
