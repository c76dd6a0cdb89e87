// Spawns this step's particles. One work group per page with births.
#define WRITES_PARTICLES
#include "lib/spawn/spawn_page.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform usamplerBuffer birth_list;

void main() {
    LivePage page = live_page(birth_list, WORK_GROUP_INDEX);
    spawn_page(page, load_instance(page.instance));
}
