// Steps the live particles in place. One work group a live page.
#define WRITES_PARTICLES
#include "generated/stepping"
#ifdef SOLVED
#define PASSAGE uint
#else
#define PASSAGE vec3
#endif
#include "lib/advance.glsl"
#include "lib/carry.glsl"
#include "lib/pool/live.glsl"
#include "lib/pool/losses.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    LivePage page = live_page(live_list, LIST_POSITION);
    Instance instance = load_instance(page.instance);
    uint filled = instance.stepping ? page.filled : 0u;

    Losses losses = Losses(0u, 0u, 0u);
    for (uint i = 0u; i < SLOTS_PER_THREAD; ++i) {
        uint slot = i * GROUP_SIZE + gl_LocalInvocationIndex;
        if (slot < filled) {
            Particle p = load_particle(page.page, slot, instance);
            float before = p.steps;
            if (before != EMPTY) {
#ifdef SOLVED
                uint passage = LIST_POSITION * PAGE_SIZE + slot;
#else
                vec3 passage = carry_over(p, instance);
#endif
                losses.invalid += uint(!advance(p, 0.0, 0u, passage) && before != DYING);
                p.steps = before == DYING ? EMPTY : p.steps;
                note_change(losses, before, p.steps);
#if defined(ROOTED) && !defined(LOCAL_SPACE) && !defined(PARTICLE_HAS_events)
                // Only its age has changed.
                imageStore(particles, texel_of(page.page, slot, 0u, PARTICLE_STREAMS), floatBitsToUint(vec4(p.position, p.steps)));
#else
                store_particle(page.page, slot, p);
#endif
            }
        }
    }
    book(losses, page.instance, page.page);
}
