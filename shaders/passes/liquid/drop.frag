// Keeps the nearest ball's depth and radius or, with THICKNESS, adds up how much liquid a pixel looks through.
#include "lib/draw/drop.glsl"
#include "lib/draw/view.glsl"

flat in Drop drop;
in vec2 offset;
out vec4 color;

void main() {
    float inside = 1.0 - dot(offset, offset);
    float half_chord = drop.radius * sqrt(max(inside, 0.0));
    float depth = depth_of(drop.centre) - half_chord;
    float seen = solid_depth(gl_FragCoord.xy) - depth;
    if (inside <= 0.0 || seen <= 0.0) {
        discard;
    }
#ifdef THICKNESS
    color = vec4(drop.stuff.rgb, 1.0) * drop.stuff.a * min(2.0 * half_chord, seen);
#else
    color = vec4(depth, drop.radius, 0.0, 0.0);
    gl_FragDepth = depth / FURTHEST;
#endif
}
