// Converts the fixed-point splat sums to radiance, and adds them to the frame.
#include "lib/splat/sums.glsl"

READ_BUFFER(PackedUvec3, sums);
uniform uint width;
uniform vec4 backdrop;

out vec4 color;

void main() {
    int pixel = int(gl_FragCoord.y) * int(width) + int(gl_FragCoord.x);
#ifdef SINGLE_HUE
    vec3 radiance = min(hue * float(BUFFER_FETCH(sums, pixel / 3)[pixel % 3]), float(0xFFFFFFFFu));
#else
    vec3 radiance = vec3(BUFFER_FETCH(sums, pixel).rgb);
#endif
    color = backdrop + vec4(radiance / SPLAT_UNITS, 0.0);
}
