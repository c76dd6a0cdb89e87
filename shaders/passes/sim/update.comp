// Advances the live particles by one step. One work group per live page.
#define WRITES_PARTICLES
#include "lib/step/update_page.glsl"
#include "lib/pool/live_pages.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    LivePage page = live_page(WORK_GROUP_INDEX);
    update_page(page, load_instance(page.instance));
}
