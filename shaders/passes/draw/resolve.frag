// Adds the splatted sums to the picture.
#include "lib/draw/splat_sums.glsl"

uniform usamplerBuffer sums;
uniform uint width;
uniform vec4 backdrop;

out vec4 color;

void main() {
    int pixel = int(gl_FragCoord.y) * int(width) + int(gl_FragCoord.x);
#ifdef ONE_HUE
    vec3 light = min(hue * float(texelFetch(sums, pixel / 3)[pixel % 3]), float(0xFFFFFFFFu));
#else
    vec3 light = vec3(texelFetch(sums, pixel).rgb);
#endif
    color = backdrop + vec4(light / SPLAT_UNITS, 0.0);
}
