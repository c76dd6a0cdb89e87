// The integrators. Each is made of drifts, which are exact for a force that holds still, so damping
// of any strength is stable under all of them.
#include "lib/stages/flow.glsl"
#include "lib/stages/force.glsl"

// Quadratic drag that would change speed by much within `dt` becomes one damping rate for all of it,
// which lands on the right speed both when braking and when falling. Otherwise this is negative.
float steady_drag(Particle p, Force force, float dt) {
    vec3 own = p.velocity - flow_of(p);
    float reach = force.quadratic * dt;
    vec3 push = (force.acceleration - force.damping * flow_of(p)) * dt;
    // The speed after one backward step, and the terminal speed, each solve a quadratic.
    vec2 pushed = vec2(length(own + push), length(push));
    vec2 slack = force.damping * dt + vec2(1.0, 1e-12);
    vec2 speeds = 2.0 * pushed / (slack + sqrt(slack * slack + 4.0 * reach * pushed));
    bool stiff = reach * max(length(own), speeds.x) > 0.5;
    return stiff ? max(log(1.0 + reach * length(own)), reach * min(speeds.x, speeds.y)) / dt : -1.0;
}

// With its quadratic drag as plain damping.
Force linearised(Force force, Particle p, float steady) {
    float rate = steady >= 0.0 ? steady : force.quadratic * distance(p.velocity, flow_of(p));
    return Force(force.acceleration + rate * flow_of(p), force.damping + rate, 0.0);
}

Force blend(vec4 weights, Force a, Force b, Force c, Force d) {
    return Force(mat4x3(a.acceleration, b.acceleration, c.acceleration, d.acceleration) * weights,
                 max(dot(vec4(a.damping, b.damping, c.damping, d.damping), weights), 0.0), 0.0);
}

// One step of the emitter's method. Gives the steady force that would have had about the same effect.
Force integrate_once(inout Particle p, float dt, vec3 ride) {
#ifdef PARTICLE_HAS_carried
    p.velocity -= p.carried;
    Particle middle = aged(p, 0.5 * dt * emitter.step_rate);
    middle.position += p.velocity * 0.5 * dt;
    middle.velocity += p.carried;
    p.carried = total_flow(middle, dt) + ride;
    p.velocity += p.carried;
#endif

    Force first = total_force(p);
    float steady = first.quadratic > 0.0 ? steady_drag(p, first, dt) : -1.0;
    first = linearised(first, p, steady);
#if defined(INTEGRATOR_EULER)
    p = drift(p, first, dt);
    return first;
#else
    Particle halfway = drift(p, first, 0.5 * dt);
    Force second = linearised(total_force(halfway), halfway, steady);
#if defined(INTEGRATOR_MIDPOINT)
    p = drift(p, second, dt);
    return second;
#else
    // Runge-Kutta's fourth order in the commutator-free form of Celledoni, Marthinsen and Owren.
    Particle again = drift(p, second, 0.5 * dt);
    Force third = linearised(total_force(again), again, steady);
    Particle end = drift(halfway, blend(vec4(-1.0, 0.0, 2.0, 0.0), first, second, third, third), 0.5 * dt);
    Force fourth = linearised(total_force(end), end, steady);
    p = drift(p, blend(vec4(3.0, 2.0, 2.0, -1.0) / 6.0, first, second, third, fourth), 0.5 * dt);
    p = drift(p, blend(vec4(-1.0, 2.0, 2.0, 3.0) / 6.0, first, second, third, fourth), 0.5 * dt);
    return blend(vec4(1.0, 2.0, 2.0, 1.0) / 6.0, first, second, third, fourth);
#endif
#endif
}

#ifdef INTEGRATOR_ADAPTIVE

// Compares one step with two of half its length, and sizes the next by how far they differ.
Force integrate(inout Particle p, float dt, vec3 ride) {
    const int MOST_TRIES = 64;
    Force mean = NO_FORCE;
    float left = dt;
    float wanted = dt;
    for (int tries = MOST_TRIES; tries > 0 && left > 0.0; --tries) {
        float shortest = left / float(tries);
        float h = clamp(wanted, shortest, left);
        Particle coarse = p;
        Particle fine = p;
        Force force;
        for (int part = 0; part < 3; ++part) {
            coarse = part == 1 ? fine : coarse;
            fine = part == 1 ? p : fine;
            force = integrate_once(fine, part == 0 ? h : 0.5 * h, ride);
        }
        float error = distance(coarse.position, fine.position) +
                      h * distance(coarse.velocity - flow_of(coarse), fine.velocity - flow_of(fine));
        if (!(error > emitter.tolerance) || h == shortest) {
            p = fine;
            left -= h;
            mean = sum(mean, force, h / dt);
        }
        wanted = h * clamp(0.9 * pow(emitter.tolerance / max(error, 1e-20), 0.2), 0.2, 4.0);
    }
    return mean;
}

#else

Force integrate(inout Particle p, float dt, vec3 ride) {
    return integrate_once(p, dt, ride);
}

#endif
