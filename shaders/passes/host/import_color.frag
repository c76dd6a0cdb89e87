// Copies a rectangle of the host's colour texture, on a device that has no blit.
#include "lib/host/pixel.glsl"

uniform sampler2D source;
uniform float scale;

out vec4 color;

void main() {
    color = texelFetch(source, ivec2(origin + flipped(gl_FragCoord.xy)), 0) * vec4(vec3(scale), 1.0);
}
