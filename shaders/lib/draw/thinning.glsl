// A distant instance draws only some of its particles, and those make up for the rest.
#include "lib/instance.glsl"
#include "lib/random.glsl"

uniform usamplerBuffer slices;

// How many particles one stands for. The mean is 1, and each fades instead of vanishing.
float thinned_weight(Instance instance, uint birth) {
    if (instance.share >= 1.0 || instance.share == 0.0) {
        return instance.share;
    }
    const float FEWEST = 256.0; // Fewer would be missed one by one.
    float alive = float(texelFetch(slices, int(instance.index * SLICE_WORDS)).x);
    float kept = min(max(instance.share, FEWEST / max(alive, 1.0)), 1.0);
    float fade = max(0.5 * min(kept, 1.0 - kept), 1e-9);
    float rank = float(int(birth * 2654435769u >> 8u)) / 16777216.0;
    return clamp((kept - rank) / fade + 0.5, 0.0, 1.0) / kept;
}
