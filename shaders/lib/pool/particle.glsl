// The Particle struct that modules see, and how it is loaded and stored. Only attributes that change are stored. The
// others are sampled again from the birth number (the spawn index) on each load, which costs less than reading them and
// lets an edit affect live particles.
#include "lib/math/double_float.glsl"
#include "lib/effect/emitter.glsl"
#include "lib/effect/instance.glsl"
#include "lib/pool/slots.glsl"

struct InitialState {
    vec3 velocity;
    float lifetime;
    float size;
    vec4 color;
    float mass;
};

#include "generated/initial"

struct Particle {
    // position, velocity, steps (the age), birth, and the attributes that compiler/particle_layout.cpp adds.
    // effect/catalogue/attributes.cpp describes them all.
    PARTICLE_MEMBERS
    uvec4 streams[PARTICLE_STREAMS];

    bool born_at_step_start;
    float life_steps;
    float size;
    vec4 color;
    float mass;

    // These members are copied from the instance.
    uint seed;
    uint instance;
    vec2 clock;           // In two parts, as in Instance.
    float time;           // The sum of `clock`, in seconds.
    float schedule_steps; // The position in the spawn schedule, in steps.
    float period;         // The length of the spawn schedule, in steps.
};

// In seconds.
float age_of(Particle p) {
    return p.steps / emitter.step_rate;
}

float lifetime_of(Particle p) {
    return p.life_steps / emitter.step_rate;
}

// Below this speed, the direction of a velocity may be only rounding error.
bool has_heading(vec3 velocity) {
    return dot(velocity, velocity) > 1e-8;
}

void set_clock(inout Particle p, vec2 clock) {
    p.clock = clock;
    p.time = clock.x + clock.y;
}

// Returns time * rate, minus some integer. Unlike the plain product, it is as precise after weeks as at the start.
float cycles_at(Particle p, float rate) {
    DoubleFloat past = df_exact_product(p.clock.xxxx, vec4(rate));
    return fract(past.high.x) + (past.low.x + p.clock.y * rate);
}

// Advances the particle's copy of the effect's clock. The schedule does not restart within a step.
void advance_clock(inout Particle p, float steps) {
    set_clock(p, p.clock + vec2(0.0, steps / emitter.step_rate));
    p.schedule_steps += steps;
}

Particle aged(Particle p, float steps) {
    p.steps += steps;
    advance_clock(p, steps);
    return p;
}

InitialState initial_state_of(EvalContext context, vec3 normal) {
#define RUN(values, index) return apply(values(context), normal);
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

// Returns as much of its emitter's pose as the particle stores.
Pose emitter_pose_of(Particle p) {
    Pose pose = Pose(vec3(0.0), IDENTITY_ROTATION);
#ifdef PARTICLE_HAS_emitter_origin
    pose.position = p.emitter_origin;
#endif
#ifdef PARTICLE_HAS_emitter_rotation
    pose.turn = normalized_rotation(p.emitter_rotation);
#endif
    return pose;
}

void set_emitter_pose(inout Particle p, Pose pose) {
#ifdef PARTICLE_HAS_emitter_origin
    p.emitter_origin = pose.position;
#endif
#ifdef PARTICLE_HAS_emitter_rotation
    p.emitter_rotation = pose.turn;
#endif
}

// In this context, curves run over the particle's life.
EvalContext context_of(Particle p) {
    return EvalContext(p.birth, p.birth, p.seed, p.instance, clamp(p.steps / p.life_steps, 0.0, 1.0),
                       clamp(p.schedule_steps / p.period, 0.0, 1.0), p.clock, p.position,
                       ParticleSnapshot(p.position, p.velocity, age_of(p), lifetime_of(p), p.size, p.color, p.mass,
                                        p.birth, density_of(p)));
}

InitialState initial_attributes_of(Particle p, Instance instance) {
// kept_traits is the stored initial lifetime, size and mass.
#ifdef PARTICLE_HAS_kept_traits
    // The values are zero for a particle that was spawned before an edit made the emitter store them.
    if (floatBitsToUint(p.kept_traits.x) != 0u) {
        return InitialState(vec3(0.0), p.kept_traits.x, p.kept_traits.y, p.kept_color, p.kept_traits.z);
    }
#endif
    EvalContext context = BLANK_CONTEXT;
    context.birth = context.resample_index = p.birth;
    context.seed = instance.seed;
    context.instance = instance.index;
#ifdef PARTICLE_HAS_birth_phase
    context.phase = p.birth_phase;
#endif
    return initial_state_of(context, UP);
}

void derive_attributes(inout Particle p, Instance instance) {
    InitialState initial = initial_attributes_of(p, instance);
    p.life_steps = seconds_to_steps(initial.lifetime);
    p.size = initial.size;
    p.color = initial.color;
    p.mass = initial.mass;
#ifdef PARTICLE_HAS_bulk
    p.mass *= p.bulk.y;
#endif
    p.seed = instance.seed;
    p.instance = instance.index;
    set_clock(p, instance.clock);
    p.schedule_steps = instance.from;
    p.period = instance.period;
}

#ifdef WRITES_PARTICLES
#ifdef SHARES_PARTICLES
WRITABLE_BUFFER(restrict coherent, uvec4, particles); // Threads read what others of their group wrote.
#else
WRITABLE_BUFFER(restrict, uvec4, particles);
#endif
#define READ_PARTICLES BUFFER_LOAD

void store_particle(uint page, uint slot, Particle p) {
    p.steps = encode_age(p.steps, p.born_at_step_start);
    PACK_PARTICLE(p, p.streams)
    for (uint stream = 0u; stream < PARTICLE_STREAMS; ++stream) {
        BUFFER_STORE(particles, texel_of(page, slot, stream, PARTICLE_STREAMS), p.streams[stream]);
    }
}
#else
READ_BUFFER(uvec4, particles);
#define READ_PARTICLES BUFFER_FETCH
#endif

Particle load_particle(uint page, uint slot, Instance instance) {
    Particle p;
    for (uint stream = 0u; stream < PARTICLE_STREAMS; ++stream) {
        p.streams[stream] = READ_PARTICLES(particles, texel_of(page, slot, stream, PARTICLE_STREAMS));
    }
    UNPACK_PARTICLE(p, p.streams)
    p.born_at_step_start = p.steps != decode_age(p.steps);
    p.steps = decode_age(p.steps);
    derive_attributes(p, instance);
    return p;
}
