// Replaces each sorted key by its instance's rank, so that a second, stable sort separates the instances. One thread
// per pair.
#include "lib/pool/live_pages.glsl"
#include "lib/render/draw_commands.glsl"
#include "lib/render/instance_view.glsl"

layout(local_size_x = PAGE_SIZE) in;

WRITABLE_BUFFER(restrict, uvec2, pairs);

void main() {
    if (THREAD_SLOT < slot_count()) {
        uvec2 pair = BUFFER_LOAD(pairs, THREAD_SLOT).xy;
        pair.x = pair.x == NOT_DRAWN ? NOT_DRAWN : view_of(page_of_slot(pair.y).instance).rank;
        BUFFER_STORE(pairs, THREAD_SLOT, pair);
    }
}
