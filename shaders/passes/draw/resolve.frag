// Adds the splatted sums to the picture.
#include "lib/draw/splat_sums.glsl"

uniform usamplerBuffer sums;
uniform uint width;

out vec4 color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    color = vec4(vec3(texelFetch(sums, pixel.y * int(width) + pixel.x).rgb) / SPLAT_UNITS, 0.0);
}
