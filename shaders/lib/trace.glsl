// A strand is the path that its particle would fly if it were launched now.
#include "lib/move.glsl"
#include "lib/stages/extinction.glsl"

Particle launched(Particle p) {
    // The air streams past one whose root is moving.
    headwind = flow_of(p);
    p.velocity -= headwind;
#ifdef PARTICLE_HAS_carried
    p.carried = vec3(0.0);
#endif
    p.steps = 0.0;
    return p;
}

// Takes it through one of `parts` of its life, unless that has ended.
void trace(inout Particle p, inout bool flying, float parts) {
    if (flying) {
        float dt = lifetime_of(p) / parts;
        flying = move(p, 0.0, dt, vec3(0.0)).death == NEVER && !is_extinct(p, dt);
    }
}

vec3 tip_of(Particle p) {
    const int PARTS = 12;
    bool flying = true;
    p = launched(p);
    for (int part = 0; part < PARTS; ++part) {
        trace(p, flying, float(PARTS));
    }
    return p.position;
}
