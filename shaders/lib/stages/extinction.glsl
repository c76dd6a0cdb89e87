// The extinction stage. A module returns whether a particle dies at the end of a step of `dt`. It sees the particle
// with its appearance modules applied. It defines:
//     bool apply(Parameters self, Particle p, float dt)
// A module that lists "sweep" in its "functions" also returns the fraction of a straight path at which it kills the
// particle, or NOT_CROSSED. It gets its parameters at both ends and half-way, so its shape can move:
//     float sweep(Parameters start, Parameters middle, Parameters end, vec3 from, vec3 to)
#include "lib/stages/appearance.glsl"
#include "lib/stages/force.glsl"

const float NOT_CROSSED = 2.0;

// Kills at random, so that a fraction e^(-rate * t) of the particles is left after t seconds.
bool dies_by_chance(Random random, Particle p, float rate, float dt) {
    return random4(random, floatBitsToUint(p.steps)).x < rate * dt * damped_weights(rate * dt).x;
}

#include "generated/extinction"

#ifdef FOR_EACH_WITH_SWEEP
EvalContext context_between(Particle start, Particle end, float dt, float fraction) {
    Particle p = aged(end, (fraction - 1.0) * dt * emitter.step_rate);
    p.position = mix(start.position, end.position, fraction);
    p.velocity = mix(start.velocity, end.velocity, fraction);
    return context_of(with_appearance(p));
}

// Sweeps one straight segment of a path. The w of each end, and the result, are fractions of the whole path.
float sweep_segment(Particle start, Particle end, float dt, vec4 from, vec4 to) {
    EvalContext first = context_between(start, end, dt, from.w);
    EvalContext middle = context_between(start, end, dt, 0.5 * (from.w + to.w));
    EvalContext last = context_between(start, end, dt, to.w);
    float fraction = NOT_CROSSED;
#define RUN(values, index)                                                                                             \
    fraction = min(fraction, sweep(values(first), values(middle), values(last), from.xyz, to.xyz));
    FOR_EACH_WITH_SWEEP(RUN)
#undef RUN
    return fraction <= 1.0 ? mix(from.w, to.w, fraction) : NOT_CROSSED;
}
#endif

// Returns the fraction of the path from `start` at which a particle dies, and moves it back there, or returns
// NOT_CROSSED. If first_hit.w is below 1, the particle bounced at first_hit.xyz after that fraction.
float run_extinction_stage(Particle start, inout Particle p, float dt, vec4 first_hit) {
    Particle styled = with_appearance(p);
    float fraction = NOT_CROSSED;
#define RUN(values, index) fraction = apply(values(context_of(styled)), styled, dt) ? 1.0 : fraction;
    FOR_EACH_EXTINCTION(RUN)
#undef RUN

#ifdef FOR_EACH_WITH_SWEEP
    vec4 from = vec4(start.position, 0.0);
    vec4 to = first_hit.w < 1.0 ? first_hit : vec4(p.position, 1.0);
    float crossed = sweep_segment(start, p, dt, from, to);
#if COLLIDER_COUNT > 0
    if (crossed > 1.0 && to.w < 1.0) {
        from = to;
        to = vec4(p.position, 1.0);
        crossed = sweep_segment(start, p, dt, from, to);
    }
#endif
    fraction = min(fraction, crossed);
    if (fraction < 1.0) {
        p.position = mix(from.xyz, to.xyz, (fraction - from.w) / max(to.w - from.w, 1e-9));
        p.velocity = to.w < 1.0     ? start.velocity
                     : from.w > 0.0 ? p.velocity
                                    : mix(start.velocity, p.velocity, fraction);
    }
#endif
    return fraction;
}
