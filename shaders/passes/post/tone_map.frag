// From linear light, with its bloom, to sRGB for a display.
uniform sampler2D light;
uniform sampler2D bloom;
uniform float exposure;
uniform float bloom_share; // Scattered, as by a lens: bloom moves light and adds none.
uniform uint mapping;      // ToneMapping in effect/scenery.hpp.

in vec2 uv;
out vec4 color;

vec3 to_srgb(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, greaterThan(linear, vec3(0.0031308)));
}

vec3 tone_mapped(vec3 x) {
    float most = max(x.r, max(x.g, x.b));
    // A little of each channel reaches the others, so that even a pure colour burns out to white.
    vec3 burnt = x + 0.02 * max(most - 1.0, 0.0);
    // Like film, each channel saturates alone, so thick red light runs through yellow to white.
    vec3 film = 1.0 - exp(-burnt);
    vec3 contrast = film * film * (1.0 + 0.25) / (film + 0.25);
    return mapping == 0u ? film : mapping == 1u ? contrast : mapping == 2u ? x / (1.0 + most) : min(x, 1.0);
}

void main() {
    vec3 sharp = texelFetch(light, ivec2(gl_FragCoord.xy), 0).rgb;
    vec3 shown = to_srgb(tone_mapped(exposure * mix(min(sharp, 60000.0), textureLod(bloom, uv, 0.0).rgb, bloom_share)));

    // Under half a level either way: enough to hide bands, and black stays black.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    color = vec4(shown + dither * 0.98 / 255.0, 1.0);
}
