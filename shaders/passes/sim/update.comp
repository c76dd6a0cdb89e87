// Steps the live particles in place. One work group a live page.
#define WRITES_PARTICLES
#include "lib/advance.glsl"
#include "lib/pool/lists.glsl"
#include "lib/pool/losses.glsl"
#ifdef LOCAL_SPACE
#include "lib/ride.glsl"
#endif

layout(local_size_x = GROUP_SIZE) in;

uniform usamplerBuffer live_list;

// Particles are kept in the effect's space, so when that moves on they must be moved back.
void leave_behind(inout Particle p, Pose previous) {
#ifdef PARTICLE_HAS_stuck
    if (p.stuck != 0u) {
        return;
    }
#endif
    p.position = out_of(previous, p.position);
    p.velocity = turned(previous.turn, p.velocity);
#ifdef PARTICLE_HAS_carried
    p.carried = turned(previous.turn, p.carried);
#endif
#ifdef PARTICLE_HAS_orientation
    p.orientation = then(p.orientation, previous.turn);
#endif
#ifdef PARTICLE_HAS_heading
    p.heading = turned(previous.turn, p.heading);
#endif
#ifdef PARTICLE_HAS_anchor
    p.anchor.xyz = out_of(previous, p.anchor.xyz);
#endif
}

vec3 ride_of(inout Particle p, Instance instance) {
#ifdef LOCAL_SPACE
    Source source;
    if (find_source(p.parent_birth, instance, source)) {
        return ride(p, source, 0.0);
    }
#endif
    return vec3(0.0);
}

void main() {
    LivePage page = live_page(live_list, LIST_POSITION);
    Instance instance = load_instance(page.instance);
    uint filled = instance.stepping ? page.filled : 0u;

#ifdef RIDES_INSTANCE
    Pose left = instance.previous;
#else
    Pose left = instance.carry;
#endif
    Losses losses = Losses(0u, 0u, 0u);
    for (uint i = 0u; i < SLOTS_PER_THREAD; ++i) {
        uint slot = i * GROUP_SIZE + gl_LocalInvocationIndex;
        if (slot < filled) {
            Particle p = load_particle(page.page, slot, instance);
            float before = p.steps;
            if (before != EMPTY) {
                if (left != Pose(vec3(0.0), NO_TURN)) {
                    leave_behind(p, left);
                }
                vec3 riding = ride_of(p, instance);
                losses.invalid += uint(!advance(p, 0.0, 0u, riding) && before != DYING);
                p.steps = before == DYING ? EMPTY : p.steps;
                note_change(losses, before, p.steps);
                store_particle(page.page, slot, p);
            }
        }
    }
    book(losses, page.instance, page.page);
}
