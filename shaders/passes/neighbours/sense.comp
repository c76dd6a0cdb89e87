// Runs some of an emitter's sense modules. One thread a slot. With SEES_ITSELF, threads take the particles
// in the grid's order, so that those beside each other read the same neighbours.
#define WRITES_PARTICLES
#include "generated/glance"
#include "lib/pool/live.glsl"
#include "lib/pool/records.glsl"
#include "lib/stages/sense.glsl"

layout(local_size_x = PAGE_SIZE) in;

void main() {
    if (OWN_SLOT >= slot_count()) {
        return;
    }
#ifdef SEES_ITSELF
    uint number = texelFetch(grid_places, 2 * int(OWN_SLOT)).w;
    uint searcher = number;
#else
    uint number = OWN_SLOT;
    uint searcher = NO_BODY;
#endif
    LivePage page = page_of_slot(number);
    Instance instance = load_instance(page.instance);
    uint slot = number % PAGE_SIZE;
    Particle p = load_particle(page.page, slot, instance);
    if (slot >= page.filled || !instance.stepping || p.steps < 0.0) {
        return;
    }

    if (FIRST_MODULE == 0) {
        p.steering = vec3(0.0);
        p.effort = 0.0;
    }
    Search search = search_about(p.position, page.instance, searcher);
#define RUN(values, index)                                                                         \
    if (index >= FIRST_MODULE && index < END_MODULE) {                                             \
        apply(values(draw_of(p)), p, search);                                                      \
    }
    FOR_EACH_SENSE(RUN)
#undef RUN
    store_particle(page.page, slot, p);
    if (search.crowded) {
        note_crowding(page.instance);
    }
}
