// A tile is only as thick as the thinnest about it, so that edges, lines and knots stay exact. One thread a tile.
#include "lib/draw/thickness.glsl"
#include "lib/pool/lists.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) writeonly buffer Thickness {
    float thickness[];
};

layout(std430) writeonly buffer Groups {
    uvec4 groups;
};

uniform usamplerBuffer sampled;
uniform usamplerBuffer live_list;

void main() {
    const float FEWEST_A_PIXEL = 0.15;
    ivec2 tile = ivec2(gl_GlobalInvocationID.x % uint(tile_counts.x), gl_GlobalInvocationID.x / uint(tile_counts.x));
    if (tile.y >= int(tile_counts.y)) {
        return;
    }
    // The sample is small, so its very thinnest tile is forgiven, unless that is empty.
    uvec2 least = uvec2(0xFFFFFFFFu);
    for (int n = 0; n < 9; ++n) {
        uint sum = texelFetch(sampled, index_of_tile(tile + ivec2(n % 3, n / 3) - 1)).x;
        least = uvec2(min(least.x, sum), clamp(sum, least.x, least.y));
    }
    float density = float(least.x > 0u ? least.y : 0u) * float(PAGE_SIZE / SAMPLES_A_PAGE) / float(THICKNESS_TILE * THICKNESS_TILE);
    float count = max(float(texelFetch(sampled, SAMPLE_COUNT).x), 1.0);
    float usual = FAINTEST * exp2(float(texelFetch(sampled, SAMPLE_STOPS).x) / STOP_UNITS / count);
    float brightest = 32.0 * usual;
    thickness[index_of_tile(tile)] = density < FEWEST_A_PIXEL ? 0.0 : min(3.0 * usual * density / FEWEST_A_PIXEL, brightest);
    if (tile == ivec2(0)) {
        // Each of a particle's taps may be rounded up.
        thickness[TAP_UNITS] = (4.29e9 / float(max(list_length(live_list), 1u) * PAGE_SIZE) - 2.0) / brightest;
        groups = list_header((list_length(live_list) + CROWD_PAGES - 1u) / CROWD_PAGES);
        thickness[MEAN_VARIANCE] = float(texelFetch(sampled, SAMPLE_VARIANCE).x) / VARIANCE_UNITS / count;
    }
}
