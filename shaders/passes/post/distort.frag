// Applies screen-space distortion: each pixel samples a copy of what has been drawn so far, at an offset.
#include "lib/render/view.glsl"

uniform sampler2D background;
uniform vec4 copied; // The corners of the pixels that `background` holds.
// The offset in widths and heights of the screen, the weighted root of the distorting particles' depth, and the weight.
uniform sampler2D distortion;

out vec4 color;

void main() {
    vec4 sums = texelFetch(distortion, ivec2(gl_FragCoord.xy), 0);
    vec2 pixel = clamp(gl_FragCoord.xy + sums.xy * screen_size, copied.xy + 0.5, copied.zw - 0.5);
    // An opaque surface in front of the particles must not be pulled into them. The margin covers half floats' error.
    if (sums.xy == vec2(0.0) || sqrt(opaque_depth(pixel)) * sums.w < 0.98 * sums.z) {
        discard;
    }
    color = sample_image(background, screen_size, pixel);
}
