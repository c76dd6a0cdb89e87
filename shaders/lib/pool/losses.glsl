#include "lib/pool/records.glsl"
#include "lib/pool/slots.glsl"

// What one thread's particles have done to the books, gathered so that it takes few atomics.
struct Losses {
    uint deaths;
    uint emptied;
    uint invalid;
};

void note_change(inout Losses losses, float steps_before, float steps_after) {
    losses.deaths += uint(steps_before >= 0.0 && steps_after < 0.0);
    losses.emptied += uint(steps_after == EMPTY);
}

void book(Losses losses, uint instance, uint page) {
    if (losses.deaths + losses.emptied > 0u) {
        atomicAdd(slices[instance].alive, 0u - losses.deaths);
        atomicAdd(pages[page].held, 0u - losses.emptied);
    }
    if (losses.invalid > 0u) {
        atomicAdd(slices[instance].invalid, losses.invalid);
    }
}
