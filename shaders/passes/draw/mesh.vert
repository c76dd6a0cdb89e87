// Instance n is the nth particle in drawing order.
#include "lib/draw/paint.glsl"

out Paint paint;

void main() {
    Shown s = show_nth(gl_InstanceID);
    Vertex vertex = apply(VALUES(s.draw), s, gl_VertexID);
    Paint p = paint_of(s);
    p.place = vertex.place;
    p.normal = vertex.normal;
    p.uv = vertex.uv;
    paint = p;
    gl_Position = to_clip(p.place);
}
