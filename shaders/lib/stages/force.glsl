// A force module gives one of the forces below, or a sum of them.
//     Force apply(Parameters self, Particle p)
#include "lib/particle.glsl"

// dv/dt = acceleration - (damping + quadratic × |v|) × v
struct Force {
    vec3 acceleration;
    float damping;
    float quadratic;
};

const Force NO_FORCE = Force(vec3(0.0), 0.0, 0.0);

Force accelerate(vec3 acceleration) {
    return Force(acceleration, 0.0, 0.0);
}

// Draws the velocity toward `goal`, at a `rate` per second.
Force damp_toward(vec3 goal, float rate) {
    return Force(goal * rate, rate, 0.0);
}

Force damp_quadratically(float per_metre) {
    return Force(vec3(0.0), 0.0, per_metre);
}

Force sum(Force a, Force b, float share_of_b) {
    return Force(a.acceleration + b.acceleration * share_of_b, a.damping + b.damping * share_of_b,
                 a.quadratic + b.quadratic * share_of_b);
}

// The part of a particle's velocity that is not its own. Damping slows only the rest.
vec3 flow_of(Particle p) {
#ifdef PARTICLE_HAS_carried
    return p.carried;
#else
    return vec3(0.0);
#endif
}

#include "generated/force"

#ifdef STRANDS
vec3 headwind = vec3(0.0); // See lib/trace.glsl.
#endif

Force total_force(Particle p) {
    Force total = NO_FORCE;
    Draw draw = draw_of(p);
#define RUN(values, index) total = sum(total, apply(values(draw), p), share_within(values(draw).volume, p.position));
    FOR_EACH_FORCE(RUN)
#undef RUN
    total.acceleration += total.damping * flow_of(p);
#ifdef STRANDS
    total.acceleration -= total.damping * headwind;
#endif
    return total;
}

// For z = damping × time: x = (1 - e^-z) / z and y = (1 - x) / z, which are 1 and 1/2 undamped.
vec2 damped_weights(float z) {
    if (z < 0.25) {
        float y = 0.5 * (1.0 - z / 3.0 * (1.0 - z / 4.0 * (1.0 - z / 5.0 * (1.0 - z / 6.0 * (1.0 - z / 7.0)))));
        return vec2(1.0 - z * y, y);
    }
    float x = (1.0 - exp(-z)) / z;
    return vec2(x, (1.0 - x) / z);
}

// The exact motion under a force that holds still and has no quadratic part.
Particle drift(Particle p, Force force, float dt) {
    vec2 weight = dt * damped_weights(force.damping * dt);
    p.position += p.velocity * weight.x + force.acceleration * (weight.y * dt);
    p.velocity += (force.acceleration - force.damping * p.velocity) * weight.x;
    return aged(p, dt * emitter.step_rate);
}
