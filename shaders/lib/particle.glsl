// A particle as modules see it. Only what changes is stored. The rest is drawn again from the birth
// number on each load, which costs less than reading it and lets an edit act on live particles.
#include "lib/emitter.glsl"
#include "lib/instance.glsl"
#include "lib/pool/slots.glsl"

struct Start {
    vec3 velocity;
    float lifetime;
    float size;
    vec4 color;
    float mass;
};

#include "generated/initial"

struct Particle {
    // position, velocity, steps (its age), birth, and what compiler/layout.cpp adds for modules.
    PARTICLE_MEMBERS
    uvec4 streams[PARTICLE_STREAMS];

    float life_steps;
    float size;
    vec4 color;
    float mass;
    uint seed;
    float time; // The effect's, in seconds.
};

Start start_of(Draw draw, vec3 normal) {
#define RUN(values, index) return apply(values(draw), normal);
    FOR_EACH_INITIAL(RUN)
#undef RUN
}

// Curves in modules run over the particle's life.
Draw draw_of(Particle p) {
    return Draw(p.birth, p.birth, p.seed, p.steps / p.life_steps);
}

void derive_traits(inout Particle p, Instance instance) {
    Draw draw = Draw(p.birth, p.birth, instance.seed, 0.0);
#ifdef PARTICLE_HAS_birth_phase
    draw.phase = p.birth_phase;
#endif
    Start start = start_of(draw, UP);
    p.life_steps = seconds_to_steps(start.lifetime);
    p.size = start.size;
    p.color = start.color;
    p.mass = start.mass;
    p.seed = instance.seed;
    p.time = instance.time;
}

#ifdef WRITES_PARTICLES
layout(rgba32ui) uniform restrict uimageBuffer particles;
#define READ_PARTICLES imageLoad

void store_particle(uint page, uint slot, Particle p) {
    PACK_PARTICLE(p, p.streams)
    for (uint stream = 0u; stream < PARTICLE_STREAMS; ++stream) {
        imageStore(particles, texel_of(page, slot, stream, PARTICLE_STREAMS), p.streams[stream]);
    }
}
#else
uniform usamplerBuffer particles;
#define READ_PARTICLES texelFetch
#endif

Particle load_particle(uint page, uint slot, Instance instance) {
    Particle p;
    for (uint stream = 0u; stream < PARTICLE_STREAMS; ++stream) {
        p.streams[stream] = READ_PARTICLES(particles, texel_of(page, slot, stream, PARTICLE_STREAMS));
    }
    UNPACK_PARTICLE(p, p.streams)
    derive_traits(p, instance);
    return p;
}
