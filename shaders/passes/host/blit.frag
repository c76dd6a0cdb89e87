// Copies an image into the host's framebuffer.
#include "lib/host/pixel.glsl"

uniform sampler2D source;
uniform float scale;

out vec4 color;

void main() {
    // A larger value would become infinity in a half-float target.
    color = min(texelFetch(source, ivec2(flipped(gl_FragCoord.xy - origin)), 0) * vec4(vec3(scale), 1.0), 60000.0);
}
