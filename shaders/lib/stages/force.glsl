// A force module gives an acceleration and a damping rate: dv/dt = acceleration - damping × v.
//     Force apply(Parameters self, Particle p)
#include "lib/particle.glsl"

struct Force {
    vec3 acceleration;
    float damping;
};

#include "generated/force"

Force sum(Force a, Force b) {
    return Force(a.acceleration + b.acceleration, a.damping + b.damping);
}

Force total_force(Particle p) {
    Force total = Force(vec3(0.0), 0.0);
#define RUN(values, index) total = sum(total, apply(values(draw_of(p)), p));
    FOR_EACH_FORCE(RUN)
#undef RUN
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

// The exact motion under a force that holds still, so damping of any strength is stable.
Particle drift(Particle p, Force force, float dt) {
    vec2 weight = dt * damped_weights(force.damping * dt);
    p.position += p.velocity * weight.x + force.acceleration * (weight.y * dt);
    p.velocity += (force.acceleration - force.damping * p.velocity) * weight.x;
    p.steps += dt * emitter.step_rate;
    p.time += dt;
    return p;
}
