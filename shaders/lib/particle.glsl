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

    // The effect's.
    uint seed;
    uint instance;
    float time;           // In seconds.
    float schedule_steps; // How far it is through its schedule,
    float period;         // and how long that is.
};

// In seconds.
float age_of(Particle p) {
    return p.steps / emitter.step_rate;
}

float lifetime_of(Particle p) {
    return p.life_steps / emitter.step_rate;
}

// Moves the effect's clock as the particle sees it. The schedule does not start again within a step.
void pass_time(inout Particle p, float steps) {
    p.time += steps / emitter.step_rate;
    p.schedule_steps += steps;
}

Particle aged(Particle p, float steps) {
    p.steps += steps;
    pass_time(p, steps);
    return p;
}

Start start_of(Draw draw, vec3 normal) {
#define RUN(values, index) return apply(values(draw), normal);
    FOR_EACH_INITIAL(RUN)
#undef RUN
}

float density_of(Particle p) {
#ifdef PARTICLE_HAS_density
    return p.density;
#else
    return 0.0;
#endif
}

// Curves in modules run over the particle's life.
Draw draw_of(Particle p) {
    return Draw(p.birth, p.birth, p.seed, p.instance, clamp(p.steps / p.life_steps, 0.0, 1.0),
                clamp(p.schedule_steps / p.period, 0.0, 1.0), p.time, p.position,
                Subject(p.position, p.velocity, age_of(p), lifetime_of(p), p.size, p.color, p.mass, p.birth, density_of(p)));
}

Start traits_of(Particle p, Instance instance) {
#ifdef PARTICLE_HAS_kept_traits
    // Zeros are those of a particle that was born before an edit made the emitter keep them.
    if (floatBitsToUint(p.kept_traits.x) != 0u) {
        return Start(vec3(0.0), p.kept_traits.x, p.kept_traits.y, p.kept_color, p.kept_traits.z);
    }
#endif
    Draw draw = BLANK_DRAW;
    draw.birth = draw.redrawn_birth = p.birth;
    draw.seed = instance.seed;
    draw.instance = instance.index;
#ifdef PARTICLE_HAS_birth_phase
    draw.phase = p.birth_phase;
#endif
    return start_of(draw, UP);
}

void derive_traits(inout Particle p, Instance instance) {
    Start start = traits_of(p, instance);
    p.life_steps = seconds_to_steps(start.lifetime);
    p.size = start.size;
    p.color = start.color;
    p.mass = start.mass;
#ifdef PARTICLE_HAS_bulk
    p.mass *= p.bulk.y;
#endif
    p.seed = instance.seed;
    p.instance = instance.index;
    p.time = instance.time;
    p.schedule_steps = instance.from;
    p.period = instance.period;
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
