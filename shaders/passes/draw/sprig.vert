// Vertex n is the nth part of the trees that are in view.
#include "lib/draw/lighting.glsl"
#include "lib/draw/paint.glsl"

out Paint vertex_paint;
out Sprig sprig;

void main() {
    Shown s = show_nth(gl_VertexID);
    sprig = apply(VALUES(s.draw), s, uintBitsToFloat(page_of_slot(s.slot).rank));
    vertex_paint = paint_of(s);
}
