// Compacts a large pool. One work group per window of pages, and one row of them per resident instance.
#include "generated/constants"
#include "lib/effect/residents.glsl"

layout(local_size_x = GROUP_SIZE) in;

WRITABLE_BUFFER(coherent, uvec4, particles);
uniform uint streams;
#define PARTICLE_STREAMS streams

#include "lib/pool/compact.glsl"

void main() {
    compact_window(resident_instance(gl_WorkGroupID.y), gl_WorkGroupID.x * WINDOW_PAGES);
}
