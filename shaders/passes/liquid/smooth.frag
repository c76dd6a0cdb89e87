// Smooths the liquid's depths in one direction, without mixing surfaces that are far apart. This is the narrow-range
// filter of Truong and Yuksel (2018). A radius of zero means no liquid.
#include "lib/render/view.glsl"

uniform sampler2D depths;
uniform vec2 direction;
uniform float radii;

out vec4 color;

void main() {
    const int TAPS = 6; // On each side.
    ivec2 last = ivec2(screen_size) - 1;
    color = texelFetch(depths, ivec2(gl_FragCoord.xy), 0);
    if (color.y == 0.0) {
        return;
    }
    float pixels = radii * color.y * pixels_per_metre / (is_orthographic() ? 1.0 : max(color.x, 1e-3));
    float range = 2.0 * color.y;
    vec2 sum = vec2(color.x, 1.0);
    for (int tap = 1; tap <= TAPS; ++tap) {
        float fraction = float(tap) / float(TAPS);
        ivec2 step = ivec2(round(direction * pixels * fraction));
        vec2 ahead = texelFetch(depths, clamp(ivec2(gl_FragCoord.xy) + step, ivec2(0), last), 0).xy;
        vec2 behind = texelFetch(depths, clamp(ivec2(gl_FragCoord.xy) - step, ivec2(0), last), 0).xy;
        // Taps are weighted in pairs, so that a slope is preserved however steep it is.
        float bend = 0.5 * (ahead.x + behind.x) - color.x;
        float weight = exp(-2.5 * fraction * fraction) * float(ahead.y > 0.0 && behind.y > 0.0) *
                       (1.0 - smoothstep(0.5, 1.0, abs(bend) / range));
        sum += 2.0 * weight * vec2(color.x + bend, 1.0);
    }
    color.x = sum.x / sum.y;
}
