// Level of detail: a distant instance draws only some of its particles, and those compensate for the rest.
#include "lib/effect/instance.glsl"
#include "lib/math/random.glsl"
#include "lib/pool/slices.glsl"
#include "lib/render/instance_view.glsl"

// Returns how many particles this one represents. The mean is 1, and particles fade out instead of popping.
float lod_weight(Instance instance, uint birth) {
    float lod_fraction = view_of(instance.index).lod_fraction;
    if (lod_fraction >= 1.0 || lod_fraction == 0.0) {
        return lod_fraction;
    }
    const float MIN_PARTICLES = 256.0; // With fewer, the loss of single particles would be noticed.
    float alive = float(slice_counts(instance.index).alive);
    float kept = min(max(lod_fraction, MIN_PARTICLES / max(alive, 1.0)), 1.0);
    float fade = max(0.5 * min(kept, 1.0 - kept), 1e-9);
    float rank = float(int(birth * 2654435769u >> 8u)) / 16777216.0;
    return clamp((kept - rank) / fade + 0.5, 0.0, 1.0) / kept;
}
