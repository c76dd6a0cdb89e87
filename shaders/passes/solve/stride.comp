// Ends the last substep, if there was one, and begins the next, if there is one. One thread a slot.
#define WRITES_PARTICLES
#define WRITES_BODIES
#include "lib/stages/constraint.glsl"
#if defined(FIRST_GRAINS) && !defined(FIRST_LIQUID) && !defined(SPRINGS)
#define BOUNCES
#endif
#include "lib/solve/walls.glsl"

layout(local_size_x = PAGE_SIZE) in;

void end_substep(inout Body me, Particle p) {
#ifdef CONTACTS
    vec4 ending = body_plane(BODY_SPARE, me.number);
#else
    const vec4 ending = vec4(0.0);
    keep_out(me, p);
#endif
    vec3 start = start_of(me);
    me.velocity += (me.place - me.aim) / SUBSTEP_TIME + ending.xyz;
    if (ending.w != 0.0) {
        me.place = start;
        me.velocity = vec3(0.0);
    }
}

void main() {
    if (OWN_SLOT >= slot_count()) {
        return;
    }
    Body me = load_body(OWN_SLOT);
    if (me.lightness == ABSENT) {
        return;
    }
    LivePage page = page_of_slot(OWN_SLOT);
    Particle kept = load_particle(page.page, gl_LocalInvocationIndex, load_instance(page.instance));
    Particle p = aged(kept, float(substep) / float(substeps));
    if (substep > 0u && me.lightness > 0.0) {
        end_substep(me, aged(p, -1.0 / float(substeps)));
    }

    if (substep < substeps) {
        vec4 force = me.lightness > 0.0 ? body_plane(BODY_PULL, OWN_SLOT) : vec4(0.0);
        vec3 pull = force.xyz - force.w * me.velocity;
        // Unlike an exponential, this leaves a body at rest its whole weight.
        me.velocity += pull * SUBSTEP_TIME / max(force.w * SUBSTEP_TIME, 1.0);
#if defined(PARTICLE_HAS_impact_count) || defined(PARTICLE_HAS_stain) || defined(PARTICLE_HAS_stuck)
        if (me.lightness > 0.0 && strike(me, p, length(pull), kept)) {
            store_particle(page.page, gl_LocalInvocationIndex, kept);
        }
#elif defined(BOUNCES)
        strike(me, p, length(pull), kept);
#endif
#ifdef FIRST_LIQUID
        store_plane(BODY_WALLS, OWN_SLOT, walls_about(me.place, p));
#endif
        me.place += me.velocity * SUBSTEP_TIME;
        store_plane(BODY_AIM, OWN_SLOT, vec4(me.place, me.lightness));
    }
    store_plane(BODY_PLACE, OWN_SLOT, vec4(me.place, me.lightness));
    store_plane(BODY_MOTION, OWN_SLOT, vec4(me.velocity, me.size));
}
