// Where particles lie. A page holds PAGE_SIZE slots, stream after stream, so that neighbouring
// threads read neighbouring texels.
#include "generated/constants"

// A slot's age doubles as its state: a live particle's is never negative.
const float EMPTY = -1.0;
const float DYING = -2.0; // Died in this step, and is kept until its children have seen that.

// What befell a parent in this step.
const uint WAS_BORN = 1u;
const uint DIED = 2u;
const uint KILLED = 4u; // Before its time.

const uint SLOTS_PER_THREAD = PAGE_SIZE / GROUP_SIZE;

int texel_of(uint page, uint slot, uint stream, uint streams) {
    return int((page * streams + stream) * PAGE_SIZE + slot);
}
