// Scans the pages' counts of billboards, and writes one indirect draw command for all of them. One work group.
#include "lib/pool/live_pages.glsl"
#include "lib/compute/page_totals.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) writeonly buffer Command {
    uvec4 command; // Vertices, instances, first vertex, first instance.
};

uniform uint vertices_per_quad;

void main() {
    uint quad_count = accumulate_page_totals(0u, live_page_count());
    if (gl_LocalInvocationIndex == 0u) {
        command = uvec4(quad_count * vertices_per_quad, 1u, 0u, 0u);
    }
}
