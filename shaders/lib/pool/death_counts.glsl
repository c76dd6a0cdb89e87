// Updates the pool's bookkeeping when particles die.
#include "lib/pool/bookkeeping.glsl"
#include "lib/pool/slots.glsl"

// Each thread accumulates these counts over its particles, so that few atomics are needed.
struct DeathCounts {
    uint deaths;
    uint emptied;
    uint invalid;
};

void count_change(inout DeathCounts death_counts, float steps_before, float steps_after) {
    death_counts.deaths += uint(steps_before >= 0.0 && steps_after < 0.0);
    death_counts.emptied += uint(steps_after == EMPTY);
}

void commit_death_counts(DeathCounts death_counts, uint instance, uint page) {
    if (death_counts.deaths + death_counts.emptied > 0u) {
        atomicAdd(SLICE_FIELD(instance, alive), 0u - death_counts.deaths);
        atomicAdd(PAGE_FIELD(page, held), 0u - death_counts.emptied);
    }
    if (death_counts.invalid > 0u) {
        atomicAdd(SLICE_FIELD(instance, invalid), death_counts.invalid);
    }
}
