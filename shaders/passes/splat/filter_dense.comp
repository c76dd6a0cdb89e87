// Filters the sums of dense particles by their mean footprint, and adds the result to the splat sums. One thread per
// pixel column of a row of tiles.
#include "lib/splat/sums.glsl"
#include "lib/splat/classification.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) buffer Sums {
    uint sums[];
};

READ_BUFFER(uint, dense_sums);
READ_BUFFER(uint, density_samples);
uniform vec2 screen_size;

vec3 dense_sum_at(ivec2 pixel) {
    pixel = clamp(pixel, ivec2(0), ivec2(screen_size) - 1);
    int word = CHANNELS * (pixel.y * int(screen_size.x) + pixel.x);
    vec3 radiance = vec3(0.0);
    for (int channel = 0; channel < CHANNELS; ++channel) {
        radiance[channel] = float(BUFFER_FETCH(dense_sums, word + channel).x);
    }
    return radiance;
}

vec3 row_at(ivec2 pixel, vec3 kernel) {
    return mat3(dense_sum_at(pixel - ivec2(1, 0)), dense_sum_at(pixel), dense_sum_at(pixel + ivec2(1, 0))) * kernel;
}

void main() {
    // Averaged over positions in a pixel, a footprint spills over each edge by half its mean distance from its centre.
    float side = 0.42 * sqrt(load_classification(MEAN_VARIANCE));
    vec3 kernel = vec3(side, 1.0 - 2.0 * side, side);
    float scale = SPLAT_UNITS / load_classification(DENSE_UNITS);

    uint width = uint(screen_size.x);
    ivec2 pixel = ivec2(gl_GlobalInvocationID.x % width, gl_GlobalInvocationID.x / width * DENSITY_TILE_SIZE);
    // Dense particles reach only the tiles next to a dense tile, and all of those have samples.
    bool reached = BUFFER_FETCH(density_samples, tile_at(vec2(pixel))).x > 0u;
    int end = reached ? min(pixel.y + int(DENSITY_TILE_SIZE), int(screen_size.y)) : 0;
    vec3 below = row_at(pixel - ivec2(0, 1), kernel);
    vec3 here = row_at(pixel, kernel);
    for (; pixel.y < end; ++pixel.y) {
        vec3 above = row_at(pixel + ivec2(0, 1), kernel);
        float dither = float((uint(pixel.y) * width + uint(pixel.x)) * 2654435769u >> 9u) / 8388608.0;
        uvec3 units = uvec3(min(mat3(below, here, above) * kernel * scale + dither, 4294967040.0));
        for (int channel = 0; channel < CHANNELS; ++channel) {
            int word = CHANNELS * (pixel.y * int(width) + pixel.x) + channel;
            uint sum = sums[word];
            sums[word] = sum + min(units[channel], ~sum);
        }
        below = here;
        here = above;
    }
}
