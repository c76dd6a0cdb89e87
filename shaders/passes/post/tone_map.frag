// From linear light, with its bloom, to sRGB for a display.
uniform sampler2D light;
uniform sampler2D bloom;

in vec2 uv;
out vec4 color;

const float BLOOM_SHARE = 0.2; // Scattered, as by a lens: bloom moves light and adds none.
const float CROSSTALK = 0.02;  // So that even a pure colour burns out to white.

vec3 to_srgb(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, greaterThan(linear, vec3(0.0031308)));
}

void main() {
    vec3 exposed = mix(min(texelFetch(light, ivec2(gl_FragCoord.xy), 0).rgb, 60000.0),
                       textureLod(bloom, uv, 0.0).rgb, BLOOM_SHARE);
    exposed += CROSSTALK * max(max(exposed.r, max(exposed.g, exposed.b)) - 1.0, 0.0);
    // Like film, each channel saturates alone, so thick red light runs through yellow to white.
    vec3 shown = to_srgb(1.0 - exp(-exposed));

    // Under half a level either way: enough to hide bands, and black stays black.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    color = vec4(shown + dither * 0.98 / 255.0, 1.0);
}
