// Totals the marked particles into one indirect draw. One work group.
#include "lib/pool/lists.glsl"
#include "lib/running_totals.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) writeonly buffer Command {
    uvec4 command; // Vertices, instances, first vertex, first instance.
};

uniform usamplerBuffer live_list;

void main() {
    uint marked = accumulate_page_totals(0u, list_length(live_list));
    if (gl_LocalInvocationIndex == 0u) {
        command = uvec4(marked, 1u, 0u, 0u);
    }
}
