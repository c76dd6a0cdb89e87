// Vertex n + 1 is the nth particle in drawing order. The first and last are only for adjacency.
#include "lib/draw/knot.glsl"

uniform usamplerBuffer counts;

out Knot knot;

void main() {
    int last = int(texelFetch(counts, 1).x) - 1;
    int n = gl_VertexID - 1;
    Shown s = show_nth(max(min(n, last), 0));
    Knot k = Knot(paint_of(s), 0.0, uvec3(s.strand, n >= 0 && n <= last), s.anchor);
    k.paint.color = apply(VALUES(s.draw), s, k.width);
    k.paint.uv.x = 1.0 - s.draw.phase;
    k.paint.chance = 0.0;
    knot = k;
}
