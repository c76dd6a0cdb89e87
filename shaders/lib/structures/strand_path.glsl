// Traces a strand, which is the path that its particle would follow if it were launched now.
#include "lib/step/move.glsl"
#include "lib/stages/extinction.glsl"

Particle restart_at_root(Particle p) {
    // If the root is moving, the air flows past the strand.
    headwind = flow_velocity_of(p);
    p.velocity -= headwind;
#ifdef PARTICLE_HAS_carried
    p.carried = vec3(0.0);
#endif
    p.steps = 0.0;
    return p;
}

// Advances the particle by one of `segments` equal parts of its life, unless it has died.
void trace_segment(inout Particle p, inout bool tracing, float segments) {
    if (tracing) {
        float dt = lifetime_of(p) / segments;
        Particle start = p;
        tracing = move(p, 0.0, dt, vec3(0.0)).death == NEVER && run_extinction_stage(start, p, dt, NO_FIRST_HIT) > 1.0;
    }
}

vec3 tip_of(Particle p) {
    const int SEGMENTS = 12;
    bool tracing = true;
    p = restart_at_root(p);
    for (int segment = 0; segment < SEGMENTS; ++segment) {
        trace_segment(p, tracing, float(SEGMENTS));
    }
    return p.position;
}
