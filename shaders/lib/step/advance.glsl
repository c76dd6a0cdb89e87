// Advances one particle through one simulation step, running the stages in their fixed order.
#include "lib/step/move.glsl"
#include "lib/stages/extinction.glsl"
#include "lib/stages/turn.glsl"
#include "generated/solver_result"
#include "generated/strand_tips"

// A sum is finite only if all of its terms are, and one test is cheaper than many.
bool is_finite_particle(Particle p) {
    float sum = dot(p.position + p.velocity, vec3(1.0)) + p.life_steps + p.mass;
#ifdef CHECKS_APPEARANCE
    p = with_appearance(p);
    sum += dot(p.color, vec4(1.0)) + p.size;
#endif
#ifdef PARTICLE_HAS_angle
    sum += p.angle;
#endif
    return is_finite(sum);
}

// Records what the particle's child emitters and event modules need to know about this step.
void record_step(inout Particle p, Particle before, Impact impact, float from, float to, uint events) {
#ifdef PARTICLE_HAS_events
    p.events = events;
    p.from_position = before.position;
    p.from_steps = before.steps;
    p.from_moment = from;
    p.to_moment = to;
    p.end_steps = p.life_steps;
#endif
#ifdef PARTICLE_HAS_from_velocity
    p.from_velocity = before.velocity;
#endif
#ifdef PARTICLE_HAS_shown_size
    p.shown_size = with_appearance(p).size;
#endif
#ifdef PARTICLE_HAS_shown_color
    p.shown_color = with_appearance(p).color;
#endif
#ifdef PARTICLE_HAS_impact_count
    p.impact_count = impact.moment <= to || (events & KILLED) == 0u ? impact.count : 0u;
    p.impact_moment = impact.moment;
    p.impact_position = impact.position;
    p.impact_normal = impact.normal;
    p.impact_speed = impact.speed;
#endif
}

// Advances a live particle from `moment` to the end of the step, or to its death if that is sooner. A moment is a
// fraction of the step. Returns false if the particle was removed for holding a NaN or an infinity.
// MOVE_INPUT is the type of the last argument of `move`: the frame velocity in lib/step/move.glsl, or the body index in
// lib/solver/result.glsl.
bool advance(inout Particle p, float moment, uint events, MOVE_INPUT move_input) {
    Particle before = p;
    // Age is counted in steps, so that whole steps add up without rounding.
    float steps = p.steps + (1.0 - moment);
#ifdef STATIC_PARTICLES
    const bool expired = false;
    float fraction = 1.0 - moment;
#else
    bool expired = steps >= p.life_steps;
    float fraction = clamp(p.life_steps - p.steps, 0.0, 1.0 - moment);
#endif
    float dt = fraction / emitter.step_rate;

#ifdef PARTICLE_HAS_stain_left
    p.stain_left = max(p.stain_left - p.stain_decay * dt, 0.0);
#endif
#ifdef PARTICLE_HAS_last_velocity
    p.last_velocity = has_heading(p.velocity) ? p.velocity : p.last_velocity;
#endif

    advance_clock(p, moment);
#ifdef STATIC_PARTICLES
    const MoveResult result = NO_COLLISION_RESULT;
    const bool killed = false;
    move_with_emitter(p, dt, move_input);
#else
    MoveResult result = move(p, moment, dt, move_input);
    float turn_dt = result.settled ? 0.0 : dt;
    if (turn_dt > 0.0 || p.steps > 0.0) { // The stage would take it for another birth.
        run_turn_stage(p, turn_dt);
    }
    float span = min(fraction, result.death - moment);
    float survived = run_extinction_stage(before, p, dt,
                                          vec4(result.first_hit.xyz, (result.first_hit.w - moment) / max(span, 1e-9)));
    if (survived <= 1.0) {
        result.death = moment + span * survived;
    }
    bool killed = result.death != NEVER;
#endif
#ifdef PARTICLE_HAS_tip
    p.tip = tip_of(p);
    before.position = (events & WAS_BORN) != 0u ? p.tip : before.tip;
#endif

#if defined(STATIC_PARTICLES) && !defined(LOCAL_SPACE)
    // A static particle does not change after its spawn.
    bool finite = (events & WAS_BORN) == 0u || is_finite_particle(p);
#else
    bool finite = is_finite_particle(p);
#endif
    events |= (expired || killed ? DIED : 0u) | (killed ? KILLED : 0u);
    float end = min(moment + fraction, result.death);
    record_step(p, before, result.impact, moment, end, events);
    Death death =
        Death(before.steps + (end - moment), 1.0 - end, p.born_at_step_start && steps == p.life_steps && !killed);
    p.steps = !finite ? EMPTY : expired || killed ? encode_death(death) : steps;
    return finite;
}
