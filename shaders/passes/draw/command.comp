// Turns the count of seen particles into an indirect draw.
#include "lib/pool/live.glsl"

layout(local_size_x = 1) in;

layout(std430) writeonly buffer Command {
    uvec4 command; // Vertices, instances, first vertex, first instance.
};

uniform usamplerBuffer counts;
uniform uint each;    // Vertices to a particle.
uniform uint instanced;
uniform uint padding;

void main() {
#ifdef IN_SLOT_ORDER
    uint seen = slot_count();
#else
    uint seen = texelFetch(counts, 1).x;
#endif
    command = instanced != 0u ? uvec4(each, seen, 0u, 0u) : uvec4(seen * each + padding, 1u, 0u, 0u);
}
