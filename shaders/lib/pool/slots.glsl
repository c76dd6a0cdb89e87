// The memory layout of the pool, and the encoding of a slot's state. A page holds PAGE_SIZE slots, stream after stream,
// so that adjacent threads read adjacent texels.
// A stream is one uvec4 of a particle's packed attributes.
#include "generated/constants"

// A slot's age also encodes its state. A live particle's age is never negative.
const float EMPTY = -1.0;

// A dead particle keeps its slot until the next step, because frames before its death still draw it, and its children
// and events have yet to read it.
struct Death {
    float steps;         // The age at death.
    float lag;           // The time from the death to the end of the step, in steps.
    bool visible_at_end; // Whether the particle is still drawn at the end of the step.
};

bool is_dying(float stored) {
    return stored < EMPTY;
}

// Encodes a death as a negated age. The lowest byte is 0 if `visible_at_end`, and otherwise the lag in 256ths plus one.
float encode_death(Death death) {
    uint low = death.visible_at_end ? 0u : min(uint(max(death.lag, 0.0) * 256.0) + 1u, 255u);
    return uintBitsToFloat(floatBitsToUint(-2.0 - death.steps) & ~255u | low);
}

Death decode_death(float stored) {
    uint low = floatBitsToUint(stored) & 255u;
    return Death(-2.0 - uintBitsToFloat(floatBitsToUint(stored) - low), float(max(low, 1u) - 1u) / 256.0, low == 0u);
}

// A particle spawned at the very start of a step is never drawn at age zero, so it is drawn at the end of its lifetime
// instead. Its ages are integers, whose lowest mantissa bit is free to hold that flag.
bool has_spare_bit(float steps) {
    return steps >= 0.0 && steps < 65536.0 && steps == floor(steps);
}

float encode_age(float steps, bool born_at_step_start) {
    return uintBitsToFloat(floatBitsToUint(steps) | uint(born_at_step_start && has_spare_bit(steps)));
}

// Clears that flag. Empty and dying states are returned unchanged.
float decode_age(float stored) {
    float even = uintBitsToFloat(floatBitsToUint(stored) & ~1u);
    return has_spare_bit(even) ? even : stored;
}

// The bits of the attribute `events`: what happened to the particle in this step.
const uint WAS_BORN = 1u;
const uint DIED = 2u;
const uint KILLED = 4u; // It died before the end of its lifetime.

const uint SLOTS_PER_THREAD = PAGE_SIZE / GROUP_SIZE;

int texel_of(uint page, uint slot, uint stream, uint streams) {
    return int((page * streams + stream) * PAGE_SIZE + slot);
}
