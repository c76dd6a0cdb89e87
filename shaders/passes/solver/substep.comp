// Ends the previous substep, if there was one, and begins the next, if there is one. One thread per slot.
#define WRITES_PARTICLES
#define WRITES_BODIES
#include "lib/stages/constraint.glsl"
#if defined(FIRST_GRAINS) && !defined(FIRST_LIQUID) && !defined(SPRING_VALUES)
#define BOUNCES
#endif
#include "lib/solver/boundary_density.glsl"

layout(local_size_x = PAGE_SIZE) in;

void end_substep(inout Body body, Particle p) {
#ifdef CONTACT_VALUES
    vec4 substep_result = load_body_stream(BODY_SCRATCH, body.index);
#else
    const vec4 substep_result = vec4(0.0);
    project_out_of_colliders(body, p);
#endif
    vec3 start = substep_start_of(body);
    body.velocity += (body.position - body.predicted) / SUBSTEP_TIME + substep_result.xyz;
    if (substep_result.w != 0.0) {
        body.position = start;
        body.velocity = vec3(0.0);
    }
}

void main() {
    if (THREAD_SLOT >= slot_count()) {
        return;
    }
    Body body = load_body(THREAD_SLOT);
    if (body.inverse_mass == ABSENT_BODY) {
        return;
    }
    LivePage page = page_of_slot(THREAD_SLOT);
    Particle stored = load_particle(page.page, gl_LocalInvocationIndex, load_instance(page.instance));
    Particle p = aged(stored, float(substep) / float(substeps));
    if (substep > 0u && body.inverse_mass > 0.0) {
        end_substep(body, aged(p, -1.0 / float(substeps)));
    }

    if (substep < substeps) {
        vec4 force = body.inverse_mass > 0.0 ? load_body_stream(BODY_FORCE, THREAD_SLOT) : vec4(0.0);
        vec3 acceleration = force.xyz - force.w * body.velocity;
        // Unlike exponential damping, this leaves a body at rest with its full weight.
        body.velocity += acceleration * SUBSTEP_TIME / max(force.w * SUBSTEP_TIME, 1.0);
#if defined(PARTICLE_HAS_impact_count) || defined(PARTICLE_HAS_stain) || defined(PARTICLE_HAS_stuck)
        if (body.inverse_mass > 0.0 && resolve_impact(body, p, length(acceleration), stored)) {
            store_particle(page.page, gl_LocalInvocationIndex, stored);
        }
#elif defined(BOUNCES)
        resolve_impact(body, p, length(acceleration), stored);
#endif
#ifdef FIRST_LIQUID
        store_body_stream(BODY_BOUNDARY, THREAD_SLOT, boundary_density(body.position, p));
#endif
        body.position = dithered_add(body.position, body.velocity * SUBSTEP_TIME, p.steps);
        store_body_stream(BODY_PREDICTED, THREAD_SLOT, vec4(body.position, body.inverse_mass));
    }
    store_body_stream(BODY_POSITION, THREAD_SLOT, vec4(body.position, body.inverse_mass));
    store_body_stream(BODY_VELOCITY, THREAD_SLOT, vec4(body.velocity, body.size));
}
