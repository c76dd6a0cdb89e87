// An emitter's parameter values, and the context in which they are evaluated. The values are in a uniform block and a
// texture, so that editing them recompiles nothing.
#include "generated/constants"
#include "generated/emitter"
#include "lib/math/common.glsl"
#include "lib/math/random.glsl"

// Filled by compiler/parameter_block.cpp.
layout(std140) uniform Emitter {
    float step_rate;
    uint salt;
    float delay; // In whole steps.
    float tolerance;
    float duration;        // In steps. Negative if the emitter has no duration.
    uint birth_group_size; // How many particles one birth spawns.
    float largest_size;
    uint schedule;       // An index into the record of lib/effect/schedules.glsl, or 0 for the effect's own.
    vec4 spawn_scales;   // By quality level.
    vec2 distance_range; // The emitter spawns while the camera is between these distances.
    uint own_schedule_loops;
    uvec4 own_schedule; // In steps. See lib/effect/own_schedule.glsl.
    uvec4 values[VALUE_COUNT];
} emitter;

// What an expression can read of a live particle or, at a spawn, of the parent particle.
struct ParticleSnapshot {
    vec3 position;
    vec3 velocity;
    float age;
    float lifetime;
    float size;
    vec4 color;
    float mass;
    uint birth;
    float density;
};

// Says for which particle, and at what time, a module's parameters are evaluated.
struct EvalContext {
    uint birth;
    uint resample_index; // Replaces `birth` as the random key of a value that is resampled each step.
    uint seed;
    uint instance;
    float phase; // Where curves are sampled, from 0 to 1: usually the normalized age.
    float schedule; // Where curves that run over the effect's schedule are sampled.
    vec2 clock;     // In two parts, as in Instance.
    vec3 position;
    ParticleSnapshot particle;
};

const ParticleSnapshot BLANK_SNAPSHOT = ParticleSnapshot(vec3(0.0), vec3(0.0), 0.0, 1.0, 1.0, vec4(1.0), 1.0, 0u, 0.0);
const EvalContext BLANK_CONTEXT = EvalContext(0u, 0u, 0u, 0u, 0.0, 0.0, vec2(0.0), vec3(0.0), BLANK_SNAPSHOT);

// A time that is within rounding error of a whole number of steps becomes exactly that.
float seconds_to_steps(float seconds) {
    float steps = seconds * emitter.step_rate;
    float whole = round(steps);
    return abs(steps - whole) < 4e-7 * whole ? whole : steps;
}

Random random_for(uint birth, EvalContext context, int slot) {
    return Random(birth, context.seed, emitter.salt, emitter.values[slot].x);
}

vec4 constant_value(int slot) {
    return uintBitsToFloat(emitter.values[slot]);
}

vec4 uniform_value(int slot, vec4 u) {
    return constant_value(slot) + (constant_value(slot + 1) - constant_value(slot)) * u;
}

// Samples a truncated normal distribution by inverting it, with Winitzki's approximation to the error function.
vec4 normal_value(int slot, vec4 u) {
    const float FRACTION_WITHIN_CUTOFF = 0.9973;
    const float A = 0.147;
    vec4 x = (2.0 * u - 1.0) * FRACTION_WITHIN_CUTOFF;
    vec4 tail = log(1.0 - x * x);
    vec4 bend = 2.0 / (PI * A) + 0.5 * tail;
    vec4 deviations = sqrt(2.0 * max(sqrt(bend * bend - tail / A) - bend, 0.0));
    return constant_value(slot) + constant_value(slot + 1) * sign(x) * min(deviations, NORMAL_CUTOFF);
}

#include "lib/effect/curves.glsl"
