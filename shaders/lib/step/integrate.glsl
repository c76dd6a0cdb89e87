// The integrators. Each is composed of calls to `advance_under_force`, which is exact for a constant force, so all
// of them are stable under damping of any strength.
#include "lib/stages/flow.glsl"
#include "lib/stages/force.glsl"

// If quadratic drag would change the speed greatly within `dt`, returns one damping rate for the whole step, which
// gives the right final speed both when braking and when falling. Otherwise returns a negative number.
float stiff_drag_rate(Particle p, Force force, float dt) {
    vec3 relative_velocity = p.velocity - flow_velocity_of(p);
    float drag = force.quadratic * dt;
    vec3 push = (force.acceleration - force.damping * flow_velocity_of(p)) * dt;
    // The speed after one implicit step, and the terminal speed, each solve a quadratic.
    vec2 pushed = vec2(length(relative_velocity + push), length(push));
    vec2 slack = force.damping * dt + vec2(1.0, 1e-12);
    vec2 speeds = 2.0 * pushed / (slack + sqrt(slack * slack + 4.0 * drag * pushed));
    bool stiff = drag * max(length(relative_velocity), speeds.x) > 0.5;
    return stiff ? max(log(1.0 + drag * length(relative_velocity)), drag * min(speeds.x, speeds.y)) / dt : -1.0;
}

// Converts a force's quadratic drag into linear damping.
Force linearised(Force force, Particle p, float stiff_rate) {
    float rate = stiff_rate >= 0.0 ? stiff_rate : force.quadratic * distance(p.velocity, flow_velocity_of(p));
    return Force(force.acceleration + rate * flow_velocity_of(p), force.damping + rate, 0.0);
}

Force blend(vec4 weights, Force a, Force b, Force c, Force d) {
    return Force(mat4x3(a.acceleration, b.acceleration, c.acceleration, d.acceleration) * weights,
                 max(dot(vec4(a.damping, b.damping, c.damping, d.damping), weights), 0.0), 0.0);
}

// Takes one step of the emitter's integrator, and returns the constant force that would have had about the same effect.
// `force_midpoint` replaces Euler's method with the midpoint method.
Force integrate_once(inout Particle p, float dt, vec3 frame_velocity, bool force_midpoint) {
#ifdef PARTICLE_HAS_carried
    p.velocity -= p.carried;
    Particle midpoint = aged(p, 0.5 * dt * emitter.step_rate);
    midpoint.position += p.velocity * 0.5 * dt;
    midpoint.velocity += p.carried;
    p.carried = total_flow(midpoint, dt) + frame_velocity;
    p.velocity += p.carried;
#endif

    Force first = total_force(p);
    float stiff_rate = first.quadratic > 0.0 ? stiff_drag_rate(p, first, dt) : -1.0;
    first = linearised(first, p, stiff_rate);
#if defined(INTEGRATOR_EULER)
    if (!force_midpoint) {
        p = advance_under_force(p, first, dt);
        return first;
    }
#endif
    Particle halfway = advance_under_force(p, first, 0.5 * dt);
    Force second = linearised(total_force(halfway), halfway, stiff_rate);
#if defined(INTEGRATOR_EULER) || defined(INTEGRATOR_MIDPOINT)
    p = advance_under_force(p, second, dt);
    return second;
#else
    // Fourth-order Runge-Kutta, in the commutator-free form of Celledoni, Marthinsen and Owren.
    Particle again = advance_under_force(p, second, 0.5 * dt);
    Force third = linearised(total_force(again), again, stiff_rate);
    Particle end = advance_under_force(halfway, blend(vec4(-1.0, 0.0, 2.0, 0.0), first, second, third, third), 0.5 * dt);
    Force fourth = linearised(total_force(end), end, stiff_rate);
    p = advance_under_force(p, blend(vec4(3.0, 2.0, 2.0, -1.0) / 6.0, first, second, third, fourth), 0.5 * dt);
    p = advance_under_force(p, blend(vec4(-1.0, 2.0, 2.0, 3.0) / 6.0, first, second, third, fourth), 0.5 * dt);
    return blend(vec4(1.0, 2.0, 2.0, 1.0) / 6.0, first, second, third, fourth);
#endif
}

const int MAX_INTEGRATOR_SUBSTEPS = 64;

#ifdef INTEGRATOR_ADAPTIVE

// Step doubling: compares one step with two half steps, and sizes the next step by their difference.
Force integrate(inout Particle p, float dt, vec3 frame_velocity) {
    Force mean = NO_FORCE;
    float remaining = dt;
    float wanted = dt;
    for (int tries = MAX_INTEGRATOR_SUBSTEPS; tries > 0 && remaining > 0.0; --tries) {
        float min_step = remaining / float(tries);
        float h = clamp(wanted, min_step, remaining);
        Particle coarse = p;
        Particle fine = p;
        Force force;
        // Part 0 is the whole step, and parts 1 and 2 are its two halves.
        for (int part = 0; part < 3; ++part) {
            coarse = part == 1 ? fine : coarse;
            fine = part == 1 ? p : fine;
            force = integrate_once(fine, part == 0 ? h : 0.5 * h, frame_velocity, false);
        }
        float error = distance(coarse.position, fine.position) +
                      h * distance(coarse.velocity - flow_velocity_of(coarse), fine.velocity - flow_velocity_of(fine));
        if (!(error > emitter.tolerance) || h == min_step) {
            p = fine;
            remaining -= h;
            mean = sum(mean, force, h / dt);
        }
        wanted = h * clamp(0.9 * pow(emitter.tolerance / max(error, 1e-20), 0.2), 0.2, 4.0);
    }
    return mean;
}

#elif defined(FOR_EACH_WITH_STIFFNESS)

float total_stiffness(Particle p, float dt) {
    EvalContext context = context_of(p);
    float total = 0.0;
#define RUN(values, index) total += stiffness(values(context), p, dt);
    FOR_EACH_WITH_STIFFNESS(RUN)
#undef RUN
    return total;
}

// Takes substeps under stiff forces, because a whole step past an attractor's centre would add energy.
Force integrate(inout Particle p, float dt, vec3 frame_velocity) {
    // The kink at the edge of a core limits even RK4 to second order, so one substep size suits every integrator.
    const float MAX_RADIANS_PER_STEP = 0.15;
    const float RADIANS_PER_SUBSTEP = 0.06;
    Force mean = NO_FORCE;
    float remaining = dt;
    int substeps_left = MAX_INTEGRATOR_SUBSTEPS;
    do {
        float radians_left = total_stiffness(p, remaining) * remaining;
        // The comparison is written so that a NaN takes all of the remaining time in one step.
        bool divides = radians_left > (remaining < dt ? RADIANS_PER_SUBSTEP : MAX_RADIANS_PER_STEP);
        float h = divides ? remaining / min(ceil(radians_left / RADIANS_PER_SUBSTEP), float(substeps_left)) : remaining;
        mean = sum(mean, integrate_once(p, h, frame_velocity, h < dt), h < dt ? h / dt : 1.0);
        remaining -= h;
    } while (--substeps_left > 0 && remaining > 0.0);
    return mean;
}

#else

Force integrate(inout Particle p, float dt, vec3 frame_velocity) {
    return integrate_once(p, dt, frame_velocity, false);
}

#endif
