// Copies an image into the host's framebuffer.
#include "lib/host/pixel.glsl"

uniform sampler2D source;
uniform uint decodes_srgb; // 1 if the image is sRGB already, and the framebuffer would encode it again.

out vec4 color;

void main() {
    // A larger value would become infinity in a half-float target.
    color = min(texelFetch(source, ivec2(flipped(gl_FragCoord.xy - origin)), 0), 60000.0);
    if (decodes_srgb != 0u) {
        vec3 curved = pow(max(color.rgb + 0.055, 0.0) / 1.055, vec3(2.4));
        color.rgb = mix(color.rgb / 12.92, curved, greaterThan(color.rgb, vec3(0.04045)));
    }
}
