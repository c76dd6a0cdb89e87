// Makes the bodies that sense modules see. One thread a slot.
#define WRITES_BODIES
#include "lib/bodies.glsl"
#include "lib/particle.glsl"
#include "lib/pool/live.glsl"

layout(local_size_x = PAGE_SIZE) in;

void main() {
    if (OWN_SLOT >= slot_count()) {
        return;
    }
    LivePage page = page_of_slot(OWN_SLOT);
    Instance instance = load_instance(page.instance);
    Particle p = load_particle(page.page, gl_LocalInvocationIndex, instance);
    bool present = gl_LocalInvocationIndex < page.filled && instance.stepping && p.steps >= 0.0;
    store_plane(BODY_PLACE, OWN_SLOT, vec4(p.position, present ? 1.0 / p.mass : ABSENT));
    store_plane(BODY_MOTION, OWN_SLOT, vec4(p.velocity, p.size));
#ifdef PARTICLE_HAS_orientation
    store_plane(BODY_NORMAL, OWN_SLOT, vec4(turned(turn_or_none(p.orientation), UP), 0.0));
#endif
}
