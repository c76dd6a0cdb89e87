// Turns a host's depth buffer into Mote's metres.
#include "lib/math.glsl"

uniform sampler2D depth;
uniform vec2 origin;
uniform vec2 screen_size;
uniform mat4 from_window; // To the camera's space, from a clip x and y and a stored depth.

void main() {
    float stored = texelFetch(depth, ivec2(origin + gl_FragCoord.xy), 0).x;
    vec4 place = from_window * vec4(gl_FragCoord.xy / screen_size * 2.0 - 1.0, stored, 1.0);
    // Either end of the range is what a buffer is cleared to.
    gl_FragDepth = stored > 0.0 && stored < 1.0 ? min(-place.z / place.w / FURTHEST, 1.0) : 1.0;
}
