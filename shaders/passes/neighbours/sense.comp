// Runs a range of an emitter's sense modules. One thread per slot. With QUERIES_OWN_EMITTER, threads take the particles
// in grid order, so that adjacent threads read the same neighbours.
#define WRITES_PARTICLES
#include "generated/sense_range"
#include "lib/pool/live_pages.glsl"
#include "lib/pool/bookkeeping.glsl"
#include "lib/stages/sense.glsl"

layout(local_size_x = PAGE_SIZE) in;

void main() {
    if (THREAD_SLOT >= slot_count()) {
        return;
    }
#ifdef QUERIES_OWN_EMITTER
    uint global_slot = load_sorted_texel(2 * int(THREAD_SLOT)).w;
    uint excluded_body = global_slot;
#else
    uint global_slot = THREAD_SLOT;
    uint excluded_body = NO_BODY;
#endif
    LivePage page = page_of_slot(global_slot);
    Instance instance = load_instance(page.instance);
    uint slot = global_slot % PAGE_SIZE;
    Particle p = load_particle(page.page, slot, instance);
    if (slot >= page.filled || !instance.stepping || p.steps < 0.0) {
        return;
    }

    if (FIRST_MODULE == 0) {
        p.steering = vec3(0.0);
        p.effort = 0.0;
    }
    NeighbourQuery query = neighbour_query_at(p.position, page.instance, excluded_body);
#define RUN(values, index)                                                                                             \
    if (index >= FIRST_MODULE && index < END_MODULE) {                                                                 \
        apply(values(context_of(p)), p, query);                                                                        \
    }
    FOR_EACH_SENSE(RUN)
#undef RUN
    store_particle(page.page, slot, p);
    if (query.overflowed) {
        count_query_overflow(page.instance);
    }
}
