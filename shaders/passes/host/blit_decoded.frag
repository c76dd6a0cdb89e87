// Copies an sRGB image into a framebuffer of the host's that encodes to sRGB, and so takes linear values.
#include "lib/host/pixel.glsl"

uniform sampler2D source;

out vec4 color;

void main() {
    vec4 encoded = texelFetch(source, ivec2(flipped(gl_FragCoord.xy - origin)), 0);
    vec3 curved = pow(max(encoded.rgb + 0.055, 0.0) / 1.055, vec3(2.4));
    color = vec4(mix(encoded.rgb / 12.92, curved, greaterThan(encoded.rgb, vec3(0.04045))), encoded.a);
}
