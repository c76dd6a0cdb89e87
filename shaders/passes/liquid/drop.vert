// Vertex n is the nth particle in drawing order.
#include "lib/draw/drop.glsl"
#include "lib/stages/renderer.glsl"

out Drop vertex_drop;

void main() {
    Shown s = show_nth(gl_VertexID);
    float radius = apply(VALUES(s.draw), s);
    // A particle stands for a cube of its size.
    float share = pow(s.size / radius, 3.0) * 3.0 / (4.0 * PI);
    vertex_drop = Drop(s.position, radius, vec4(s.color.rgb, share * min(s.color.a, 1.0)));
}
