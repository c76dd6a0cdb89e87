// A gas is awake while it holds anything, or any particle feeds or follows it. Otherwise its fields count as zero, so
// it makes no difference when the CPU learns that the instance is idle and stops stepping it.
#include "lib/gas/grid.glsl"

// For each instance, how many steps it had taken at the end of the last one in which its gas was awake.
#ifdef WAKES_GAS
WRITABLE_BUFFER(restrict, uint, gas_awake_ticks);
#define AWAKE_TICK(instance) BUFFER_LOAD(gas_awake_ticks, instance).x

void keep_awake(Instance instance) {
    BUFFER_STORE(gas_awake_ticks, instance.index, instance.tick + 1u);
}
#else
READ_BUFFER(uint, gas_awake_ticks);
#define AWAKE_TICK(instance) BUFFER_FETCH(gas_awake_ticks, instance).x
#endif

// Between steps, and at the start of one.
bool was_awake(Instance instance) {
    return !instance.needs_reset && AWAKE_TICK(instance.index) == instance.tick;
}

// Within a step, once passes/gas/react.comp has run.
bool is_solved(Instance instance) {
    return instance.stepping && AWAKE_TICK(instance.index) == instance.tick + 1u;
}
