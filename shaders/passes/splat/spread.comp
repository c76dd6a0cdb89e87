// Spreads the taps of thick particles into the sums. One thread a column of a row of tiles.
#include "lib/draw/splat_sums.glsl"
#include "lib/draw/thickness.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) buffer Sums {
    uint sums[];
};

uniform usamplerBuffer taps;
uniform usamplerBuffer sampled;
uniform usamplerBuffer thickness;
uniform vec2 screen_size;

vec3 tap_at(ivec2 pixel) {
    pixel = clamp(pixel, ivec2(0), ivec2(screen_size) - 1);
    int word = CHANNELS * (pixel.y * int(screen_size.x) + pixel.x);
    vec3 light = vec3(0.0);
    for (int channel = 0; channel < CHANNELS; ++channel) {
        light[channel] = float(texelFetch(taps, word + channel).x);
    }
    return light;
}

vec3 row_at(ivec2 pixel, vec3 kernel) {
    return mat3(tap_at(pixel - ivec2(1, 0)), tap_at(pixel), tap_at(pixel + ivec2(1, 0))) * kernel;
}

void main() {
    // Wherever in its pixel it lies, a footprint spills over each edge by half its mean distance from its middle.
    float side = 0.42 * sqrt(judged(thickness, MEAN_VARIANCE));
    vec3 kernel = vec3(side, 1.0 - 2.0 * side, side);
    float scale = SPLAT_UNITS / judged(thickness, TAP_UNITS);

    uint width = uint(screen_size.x);
    ivec2 pixel = ivec2(gl_GlobalInvocationID.x % width, gl_GlobalInvocationID.x / width * THICKNESS_TILE);
    // Taps reach no further than the tiles about a thick one, all of which were sampled.
    bool reached = texelFetch(sampled, tile_at(vec2(pixel))).x > 0u;
    int end = reached ? min(pixel.y + int(THICKNESS_TILE), int(screen_size.y)) : 0;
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
