// Lists the live pages again between steps, after instances were moved or cleared. One work group per resident
// instance.
#include "lib/effect/instance.glsl"
#include "lib/effect/residents.glsl"
#include "lib/pool/list_pages.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    uint instance = resident_instance(gl_WorkGroupID.x);
    if (load_instance(instance).needs_reset) {
        reset_slice(instance);
    }
    wait_for_group();
    list_pages(instance);
}
