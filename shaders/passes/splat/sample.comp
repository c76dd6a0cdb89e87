// Adds a few particles of each page to the tiles. One work group a live page.
#include "lib/draw/footprint.glsl"
#include "lib/draw/project.glsl"
#include "lib/draw/thickness.glsl"

layout(local_size_x = SAMPLES_A_PAGE) in;

layout(std430) buffer Sampled {
    uint sampled[];
};

void main() {
    Sprite sprite = project(show_slot(live_page(live_list, LIST_POSITION), gl_LocalInvocationIndex * (PAGE_SIZE / SAMPLES_A_PAGE)));
    float light = dot(footprint_of(sprite).light, vec3(1.0));
    if (light > FAINTEST && variance_of(sprite) <= WIDEST_SAMPLED && sprite.centre == clamp(sprite.centre, vec2(0.0), screen_size)) {
        atomicAdd(sampled[SAMPLE_COUNT], 1u);
        atomicAdd(sampled[SAMPLE_STOPS], uint(log2(min(light, 16.0) / FAINTEST) * STOP_UNITS));
        atomicAdd(sampled[SAMPLE_VARIANCE], uint(variance_of(sprite) * VARIANCE_UNITS + 0.5));
        atomicAdd(sampled[tile_at(sprite.centre)], 1u);
    }
}
