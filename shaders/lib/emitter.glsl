// An emitter's numbers. They live in a buffer and a texture, so that editing them compiles nothing.
#include "generated/constants"
#include "generated/emitter"
#include "lib/math.glsl"
#include "lib/random.glsl"

// Filled by compiler/parameter_block.cpp.
layout(std140) uniform Emitter {
    float step_rate;
    uint salt;
    float delay; // In whole steps.
    float tolerance;
    float duration; // In steps, and negative if it has none.
    uint brood;     // How many particles one birth makes.
    float largest_size;
    uvec4 values[VALUE_COUNT];
}
emitter;

// What an expression can know of a live particle or, at a birth, of its parent.
struct Subject {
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

// Whose values are being drawn, and when.
struct Draw {
    uint birth;
    uint redrawn_birth; // Stands in for `birth` in a value that is drawn anew each step.
    uint seed;
    uint instance;
    float phase;    // Where curves are read,
    float schedule; // except those that run over the effect's schedule.
    float time;
    vec3 position;
    Subject subject;
};

const Subject NOBODY = Subject(vec3(0.0), vec3(0.0), 0.0, 1.0, 1.0, vec4(1.0), 1.0, 0u, 0.0);
const Draw BLANK_DRAW = Draw(0u, 0u, 0u, 0u, 0.0, 0.0, 0.0, vec3(0.0), NOBODY);

// A time that is meant to be a whole number of steps becomes exactly that.
float seconds_to_steps(float seconds) {
    float steps = seconds * emitter.step_rate;
    float whole = round(steps);
    return abs(steps - whole) < 4e-7 * whole ? whole : steps;
}

Random random_for(uint birth, Draw draw, int slot) {
    return Random(birth, draw.seed, emitter.salt, emitter.values[slot].x);
}

vec4 constant_value(int slot) {
    return uintBitsToFloat(emitter.values[slot]);
}

vec4 uniform_value(int slot, vec4 u) {
    return constant_value(slot) + (constant_value(slot + 1) - constant_value(slot)) * u;
}

// Inverts the cut-off normal's distribution, by Winitzki's approximation to the error function.
vec4 normal_value(int slot, vec4 u) {
    const float SHARE_WITHIN_CUTOFF = 0.9973;
    const float A = 0.147;
    vec4 x = (2.0 * u - 1.0) * SHARE_WITHIN_CUTOFF;
    vec4 tail = log(1.0 - x * x);
    vec4 bend = 2.0 / (PI * A) + 0.5 * tail;
    vec4 deviations = sqrt(2.0 * max(sqrt(bend * bend - tail / A) - bend, 0.0));
    return constant_value(slot) + constant_value(slot + 1) * sign(x) * min(deviations, NORMAL_CUTOFF);
}

#include "lib/curves.glsl"
