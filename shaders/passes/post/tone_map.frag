// Mixes in bloom, and tone-maps linear HDR colour to sRGB.
#include "lib/render/sample_image.glsl"

uniform sampler2D hdr_color;
uniform sampler2D bloom;
uniform vec2 bloom_size;
uniform vec2 pixel_size; // As a fraction of the target.
uniform float exposure;
uniform float bloom_fraction; // As in a lens, bloom scatters this fraction of the energy and adds none.
uniform uint mapping;         // ToneMapping in effect/model/preview_scene.hpp.

out vec4 color;

vec3 to_srgb(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, greaterThan(linear, vec3(0.0031308)));
}

vec3 tone_mapped(vec3 x) {
    float max_channel = max(x.r, max(x.g, x.b));
    // A little of each channel leaks into the others, so that even a pure colour burns out to white.
    vec3 burnt = x + 0.02 * max(max_channel - 1.0, 0.0);
    // As in film, each channel saturates separately, so intense red goes through yellow to white.
    vec3 film = 1.0 - exp(-burnt);
    vec3 contrast = film * film * (1.0 + 0.25) / (film + 0.25);
    return mapping == 0u ? film : mapping == 1u ? contrast : mapping == 2u ? x / (1.0 + max_channel) : min(x, 1.0);
}

void main() {
    vec2 uv = gl_FragCoord.xy * pixel_size;
    vec3 sharp = texelFetch(hdr_color, ivec2(gl_FragCoord.xy), 0).rgb;
    vec3 blurred = sample_image(bloom, bloom_size, uv * bloom_size).rgb;
    vec3 display = to_srgb(tone_mapped(exposure * mix(min(sharp, 60000.0), blurred, bloom_fraction)));

    // The dither is under half a level either way, which hides banding and keeps black black.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    color = vec4(display + dither * 0.98 / 255.0, 1.0);
}
