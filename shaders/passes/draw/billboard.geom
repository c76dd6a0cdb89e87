// Stretches a particle into the quad that holds its streak.
#include "lib/draw/footprint.glsl"

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

in Sprite vertex_sprite[];
flat out Sprite sprite;

void main() {
    Footprint f = footprint_of(vertex_sprite[0]);
    for (int corner = 0; corner < 4; ++corner) {
        vec2 offset = f.extent * (vec2(corner & 1, corner >> 1) * 2.0 - 1.0);
        offset.y += f.slope * offset.x;
        gl_Position = vec4(swap_if(f.steep, f.centre + offset) / screen_size * 2.0 - 1.0, 0.0, 1.0);
        sprite = vertex_sprite[0];
        EmitVertex();
    }
}
