// One particle's step, in the fixed order of the stages.
#include "lib/move.glsl"
#include "lib/stages/extinction.glsl"
#include "lib/stages/turn.glsl"
#include "generated/solution"
#include "generated/tips"

// A sum is finite only if all of its terms are, and one test is cheaper than many.
bool is_sound(Particle p) {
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

// What its children and its events need to know.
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
    p.impact_count = impact.count;
    p.impact_moment = impact.moment;
    p.impact_position = impact.position;
    p.impact_normal = impact.normal;
    p.impact_speed = impact.speed;
#endif
}

// Takes a live particle from `moment` to the end of the step, or to its death if that is sooner.
// Gives false if it has been removed because it is no longer made of finite numbers.
// PASSAGE is what one of the two `move` functions takes.
bool advance(inout Particle p, float moment, uint events, PASSAGE passage) {
    Particle before = p;
    // Age is counted in steps, so that whole steps add up without rounding.
    float steps = p.steps + (1.0 - moment);
#ifdef ROOTED
    const bool aged_out = false;
    float share = 1.0 - moment;
#else
    bool aged_out = steps >= p.life_steps;
    float share = clamp(p.life_steps - p.steps, 0.0, 1.0 - moment);
#endif
    float dt = share / emitter.step_rate;

#ifdef PARTICLE_HAS_stain_left
    p.stain_left = max(p.stain_left - p.stain_decay * dt, 0.0);
#endif
    pass_time(p, moment);
#ifdef ROOTED
    const Outcome outcome = UNTOUCHED;
    const bool killed = false;
    stand(p, dt, passage);
#else
    Outcome outcome = move(p, moment, dt, passage);
    turn(p, outcome.settled ? 0.0 : dt);
    bool killed = outcome.death != NEVER || is_extinct(p, dt);
#endif
#ifdef PARTICLE_HAS_tip
    p.tip = tip_of(p);
    before.position = (events & WAS_BORN) != 0u ? p.tip : before.tip;
#endif

#if defined(ROOTED) && !defined(LOCAL_SPACE)
    bool sound = (events & WAS_BORN) == 0u || is_sound(p); // Nothing of it changes after that.
#else
    bool sound = is_sound(p);
#endif
    events |= (aged_out || killed ? DIED : 0u) | (killed ? KILLED : 0u);
    record_step(p, before, outcome.impact, moment, min(moment + share, outcome.death), events);
#ifdef PARTICLE_HAS_events
    const float DEAD = DYING;
#else
    const float DEAD = EMPTY;
#endif
    p.steps = !sound ? EMPTY : aged_out || killed ? DEAD : steps;
    return sound;
}
