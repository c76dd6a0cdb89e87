// Smooths the depths along one way, without mixing surfaces that lie far apart: the narrow-range filter of
// Truong and Yuksel (2018). A radius of zero is no liquid.
#include "lib/draw/view.glsl"

uniform sampler2D depths;
uniform vec2 way;
uniform float radii;

out vec4 color;

void main() {
    const int TAPS = 6; // Each side.
    ivec2 last = textureSize(depths, 0) - 1;
    color = texelFetch(depths, ivec2(gl_FragCoord.xy), 0);
    if (color.y == 0.0) {
        return;
    }
    float pixels = radii * color.y * pixels_per_metre / (is_flat_view() ? 1.0 : max(color.x, 1e-3));
    float range = 2.0 * color.y;
    vec2 sum = vec2(color.x, 1.0);
    for (int tap = 1; tap <= TAPS; ++tap) {
        float share = float(tap) / float(TAPS);
        ivec2 step = ivec2(round(way * pixels * share));
        vec2 ahead = texelFetch(depths, clamp(ivec2(gl_FragCoord.xy) + step, ivec2(0), last), 0).xy;
        vec2 behind = texelFetch(depths, clamp(ivec2(gl_FragCoord.xy) - step, ivec2(0), last), 0).xy;
        // Taps count in pairs, so that a slope stays as it is, however steep.
        float bend = 0.5 * (ahead.x + behind.x) - color.x;
        float weight = exp(-2.5 * share * share) * float(ahead.y > 0.0 && behind.y > 0.0) * (1.0 - smoothstep(0.5, 1.0, abs(bend) / range));
        sum += 2.0 * weight * vec2(color.x + bend, 1.0);
    }
    color.x = sum.x / sum.y;
}
