// The force stage. A module returns one of the forces below, or a sum of them. It defines:
//     Force apply(Parameters self, Particle p)
// A module that lists "stiffness" in its "functions" also returns how fast its force can change, in radians per second,
// for a particle that moves on for `dt`. The integrator takes enough substeps to resolve that:
//     float stiffness(Parameters self, Particle p, float dt)
// Every force gets the keys of groups/volume.glsl with no code of its own.
#include "lib/pool/particle.glsl"

// dv/dt = acceleration - (damping + quadratic * |v|) * v
struct Force {
    vec3 acceleration;
    float damping;
    float quadratic;
};

const Force NO_FORCE = Force(vec3(0.0), 0.0, 0.0);

Force accelerate(vec3 acceleration) {
    return Force(acceleration, 0.0, 0.0);
}

// Damps the velocity toward `goal`, at `rate` per second.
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

// Returns the part of a particle's velocity that comes from flows and its emitter's frame. Damping slows only the rest.
vec3 flow_velocity_of(Particle p) {
#ifdef PARTICLE_HAS_carried
    return p.carried;
#else
    return vec3(0.0);
#endif
}

#ifdef ACTS_ON_GAS
float gravity_share; // The air around a gas holds it up, so gravity pulls only on its smoke.
#else
const float gravity_share = 1.0;
#endif

// See lib/stages/appearance.glsl for what "generated/STAGE" and FOR_EACH_STAGE hold.
#include "generated/force"

#ifdef TRACES_STRANDS
vec3 headwind = vec3(0.0); // Set by lib/structures/strand_path.glsl.
#endif

Force total_force(Particle p) {
    Force total = NO_FORCE;
    EvalContext context = context_of(p);
#define RUN(values, index)                                                                                             \
    total = sum(total, apply(values(context), p), volume_weight(values(context).volume, p.position));
    FOR_EACH_FORCE(RUN)
#undef RUN
    total.acceleration += total.damping * flow_velocity_of(p);
#ifdef TRACES_STRANDS
    total.acceleration -= total.damping * headwind;
#endif
    return total;
}

// For z = damping * time, returns x = (1 - e^-z) / z and y = (1 - x) / z. Without damping they are 1 and 1/2.
vec2 damped_weights(float z) {
    if (z < 0.25) {
        float y = 0.5 * (1.0 - z / 3.0 * (1.0 - z / 4.0 * (1.0 - z / 5.0 * (1.0 - z / 6.0 * (1.0 - z / 7.0)))));
        return vec2(1.0 - z * y, y);
    }
    float x = (1.0 - exp(-z)) / z;
    return vec2(x, (1.0 - x) / z);
}

// Advances a particle exactly under a constant force that has no quadratic part.
Particle advance_under_force(Particle p, Force force, float dt) {
    vec2 weight = dt * damped_weights(force.damping * dt);
    p.position = dithered_add(p.position, p.velocity * weight.x + force.acceleration * (weight.y * dt), p.steps);
    p.velocity += (force.acceleration - force.damping * p.velocity) * weight.x;
    return aged(p, dt * emitter.step_rate);
}
