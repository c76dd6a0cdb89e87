// Widens each instance's box to hold all that one renderer draws. One work group a live page.
#include "lib/draw/status.glsl"
#include "lib/stages/renderer.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    LivePage page = live_page(live_list, LIST_POSITION);
    Instance instance = load_instance(page.instance);
    vec3 most = vec3(-1e30);
    vec3 least = vec3(1e30);
    float speed = -1.0;
    // Fewer threads take more particles each, which spares most of the atomics.
    const uint THREADS = 16u;
    for (uint slot = gl_LocalInvocationIndex; gl_LocalInvocationIndex < THREADS && slot < page.filled; slot += THREADS) {
        Shown s = show(load_particle(page.page, slot, instance), instance);
        s.slot = LIST_POSITION * PAGE_SIZE + slot;
        if (s.alive) {
            float radius = reach(VALUES(s.draw), s);
            most = max(most, s.position + radius);
            least = min(least, s.position - radius);
            speed = max(speed, length(s.velocity));
        }
    }
    if (speed >= 0.0) {
        for (int axis = 0; axis < 3; ++axis) {
            atomicMax(statuses[page.instance].reach[axis], ordered_bits(most[axis]));
            atomicMax(statuses[page.instance].reach[3 + axis], ordered_bits(-least[axis]));
        }
        atomicMax(statuses[page.instance].reach[6], ordered_bits(speed));
    }
}
