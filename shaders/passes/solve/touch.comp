// One phase of the contacts: MEASURING, CORRECTING or FINISHING. None writes what its other threads read.
// One thread a slot.
#define WRITES_PARTICLES
#define WRITES_BODIES
#include "lib/solve/colliders.glsl"

layout(local_size_x = PAGE_SIZE) in;

void main() {
    if (OWN_SLOT >= slot_count() || body_plane(BODY_PLACE, OWN_SLOT).w == ABSENT) {
        return;
    }
    LivePage page = page_of_slot(OWN_SLOT);
    Particle p = load_particle(page.page, gl_LocalInvocationIndex, load_instance(page.instance));
    p = aged(p, float(substep) / float(substeps));
    Body me = load_body(OWN_SLOT);

#if defined(MEASURING)
    store_plane(BODY_SPARE, OWN_SLOT, vec4(me.place, measure(CONTACTS(draw_of(p)), me)));
#elif defined(CORRECTING)
    me.place += correction(CONTACTS(draw_of(p)), me);
    keep_out(me, p);
    store_plane(BODY_PLACE, OWN_SLOT, vec4(me.place, me.lightness));
#else
    Ending end = ending(CONTACTS(draw_of(p)), me);
    store_plane(BODY_SPARE, OWN_SLOT, vec4(end.kick, end.sticks));
#ifdef FIRST_LIQUID
    store_plane(BODY_WALLS, OWN_SLOT, vec4(end.density * p.mass));
#endif
#endif
}
