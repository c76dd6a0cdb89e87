// The particles come in drawing order, each as an instance or else all in one run of vertices.
#include "lib/draw/paint.glsl"

uniform uint mesh_vertices;

out Paint paint;

void main() {
    Shown s = show_nth(gl_InstanceID + gl_VertexID / int(mesh_vertices));
    Vertex vertex = apply(VALUES(s.draw), s, gl_VertexID % int(mesh_vertices));
    Paint p = paint_of(s);
    p.place = vertex.place;
    p.normal = vertex.normal;
    p.uv = vertex.uv;
    paint = p;
    gl_Position = to_clip(p.place);
}
