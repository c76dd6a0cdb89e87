// Allocates the births of a large pool, and lists its pages. One work group per resident instance.
#define LISTS_BIRTHS
#define WRITES_BIRTHS
#include "lib/effect/residents.glsl"
#include "lib/pool/allocate.glsl"
#include "lib/pool/list_pages.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    uint instance = resident_instance(gl_WorkGroupID.x);
    allocate_births(instance);
    list_pages(instance);
}
