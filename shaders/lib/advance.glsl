// One particle's step, in the fixed order of the stages.
#include "lib/stages/collider.glsl"
#include "lib/stages/flow.glsl"
#include "lib/stages/force.glsl"

// Moves a particle for `dt`, starting at `moment`.
Impact move(inout Particle p, float moment, float dt) {
    Particle start = p;
    vec3 flow = vec3(0.0);
#ifdef PARTICLE_HAS_carried
    flow = p.carried;
#endif

    // Velocity includes the flow that carries the particle, and damping slows only the rest.
    Force force = total_force(start);
    force.acceleration += force.damping * flow;
    Particle middle = drift(start, force, 0.5 * dt);
    force = total_force(middle);

#ifdef PARTICLE_HAS_carried
    start.velocity -= flow;
    middle.position -= flow * 0.5 * dt;
    flow = start.carried = total_flow(middle, dt);
    start.velocity += flow;
    force.acceleration += force.damping * flow;
#endif

    p = drift(start, force, dt);
#if COLLIDER_COUNT > 0
    return collide(start, p, force, moment, dt);
#else
    return NO_IMPACT;
#endif
}

// Takes a live particle from `moment` to the end of the step, or to its death if that is sooner.
void advance(inout Particle p, float moment, uint events) {
    Particle before = p;
    // Age is counted in steps, so that whole steps add up without rounding.
    float steps = p.steps + (1.0 - moment);
    bool dies = steps >= p.life_steps;
    float share = clamp(p.life_steps - p.steps, 0.0, 1.0 - moment);

    p.time += moment / emitter.step_rate;
    Impact impact = move(p, moment, share / emitter.step_rate);
    p.steps = dies ? EMPTY : steps;

#ifdef PARTICLE_HAS_events
    p.steps = dies ? DYING : steps;
    p.events = events | (dies ? DIED : 0u);
    p.from_position = before.position;
    p.from_steps = before.steps;
    p.from_moment = moment;
    p.to_moment = moment + share;
    p.end_steps = p.life_steps;
#endif
#ifdef PARTICLE_HAS_impact_count
    p.impact_count = impact.count;
    p.impact_moment = impact.moment;
    p.impact_position = impact.position;
    p.impact_normal = impact.normal;
#endif
}
