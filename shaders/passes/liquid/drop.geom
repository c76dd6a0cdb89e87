#include "lib/draw/drop.glsl"
#include "lib/draw/view.glsl"

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

in Drop vertex_drop[];
flat out Drop drop;
out vec2 offset;

void main() {
    for (int corner = 0; corner < 4; ++corner) {
        vec2 side = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
        drop = vertex_drop[0];
        offset = side;
        gl_Position = to_clip(vertex_drop[0].centre + mat2x3(camera) * side * vertex_drop[0].radius);
        EmitVertex();
    }
}
