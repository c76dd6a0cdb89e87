// A 3x3 tent filter of bilinear taps. Bloom uses it both to downsample and to upsample.
#include "lib/render/sample_image.glsl"

uniform sampler2D source;
uniform vec2 source_size;
uniform vec2 pixel_size; // As a fraction of the target.
uniform vec2 spacing;
uniform float opacity;

out vec4 color;

void main() {
    vec2 uv = gl_FragCoord.xy * pixel_size;
    vec3 sum = vec3(0.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            float weight = float((2 - abs(x)) * (2 - abs(y))) / 16.0;
            sum += weight * sample_image(source, source_size, (uv + vec2(x, y) * spacing) * source_size).rgb;
        }
    }
    // One NaN or infinity would spread over the whole image.
    color = vec4(any(isnan(sum)) ? vec3(0.0) : min(sum, 60000.0), opacity);
}
