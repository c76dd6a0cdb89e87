// Copies an emitter's particles into the bodies that sense modules query. One thread per slot.
#define WRITES_BODIES
#include "lib/neighbours/bodies.glsl"
#include "lib/pool/particle.glsl"
#include "lib/pool/live_pages.glsl"

layout(local_size_x = PAGE_SIZE) in;

void main() {
    if (THREAD_SLOT >= slot_count()) {
        return;
    }
    LivePage page = page_of_slot(THREAD_SLOT);
    Instance instance = load_instance(page.instance);
    Particle p = load_particle(page.page, gl_LocalInvocationIndex, instance);
    bool present = gl_LocalInvocationIndex < page.filled && instance.stepping && p.steps >= 0.0;
    store_body_stream(BODY_POSITION, THREAD_SLOT, vec4(p.position, present ? 1.0 / p.mass : ABSENT_BODY));
    store_body_stream(BODY_VELOCITY, THREAD_SLOT, vec4(p.velocity, p.size));
#ifdef PARTICLE_HAS_orientation
    store_body_stream(BODY_NORMAL, THREAD_SLOT, vec4(rotate_by_quat(normalized_rotation(p.orientation), UP), 0.0));
#endif
}
