// Writes each slot's sort key, such that those that are not drawn sort last. One work group per live page.
#include "lib/render/draw_commands.glsl"
#include "lib/render/draw_order.glsl"

layout(local_size_x = GROUP_SIZE) in;

WRITABLE_BUFFER(writeonly, uvec2, pairs);

void main() {
    uint first = WORK_GROUP_INDEX * PAGE_SIZE;
    for (uint slot = first + gl_LocalInvocationIndex; slot < min(first + PAGE_SIZE, slot_count()); slot += GROUP_SIZE) {
        RenderParticle s = load_render_particle(slot);
        BUFFER_STORE(pairs, slot, uvec2(is_drawn(s) ? min(sort_key(s), NOT_DRAWN - 1u) : NOT_DRAWN, slot));
    }
    if (first + gl_LocalInvocationIndex == 0u) {
        pair_count = slot_count();
    }
}
