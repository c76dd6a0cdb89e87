// Replaces each sorted key by its instance's rank, so that a second, stable sort separates the instances. One thread
// per pair.
#include "lib/pool/live_pages.glsl"
#include "lib/render/draw_commands.glsl"
#include "lib/render/instance_view.glsl"

layout(local_size_x = PAGE_SIZE) in;

layout(rg32ui) uniform restrict uimageBuffer pairs;

void main() {
    if (THREAD_SLOT < slot_count()) {
        uvec4 pair = imageLoad(pairs, int(THREAD_SLOT));
        pair.x = pair.x == NOT_DRAWN ? NOT_DRAWN : view_of(page_of_slot(pair.y).instance).rank;
        imageStore(pairs, int(THREAD_SLOT), pair);
    }
}
