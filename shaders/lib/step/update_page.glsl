// Advances the particles of one page by one step, in place.
#include "generated/stepping"
#ifdef USES_SOLVER
#define MOVE_INPUT uint
#else
#define MOVE_INPUT vec3
#endif
#include "lib/step/advance.glsl"
#include "lib/step/emitter_motion.glsl"
#include "lib/pool/page_list.glsl"
#include "lib/pool/death_counts.glsl"

void update_page(LivePage page, Instance instance) {
    uint filled = instance.stepping ? page.filled : 0u;

    DeathCounts death_counts = DeathCounts(0u, 0u, 0u);
    for (uint i = 0u; i < SLOTS_PER_THREAD; ++i) {
        uint slot = i * GROUP_SIZE + gl_LocalInvocationIndex;
        if (slot < filled) {
            Particle p = load_particle(page.page, slot, instance);
            float before = p.steps;
            if (before != EMPTY) {
#ifdef USES_SOLVER
                uint move_input = WORK_GROUP_INDEX * PAGE_SIZE + slot;
#else
                vec3 move_input = apply_emitter_motion(p, instance);
#endif
                death_counts.invalid += uint(!advance(p, 0.0, 0u, move_input) && !is_dying(before));
                p.steps = is_dying(before) ? EMPTY : p.steps;
                count_change(death_counts, before, p.steps);
#if defined(STATIC_PARTICLES) && !defined(LOCAL_SPACE) && !defined(PARTICLE_HAS_events)
                // Only the age has changed.
                BUFFER_STORE(particles, texel_of(page.page, slot, 0u, PARTICLE_STREAMS),
                           floatBitsToUint(vec4(p.position, p.steps)));
#else
                store_particle(page.page, slot, p);
#endif
            }
        }
    }
    commit_death_counts(death_counts, page.instance, page.page);
}
