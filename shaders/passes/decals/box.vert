// Draws the box of each decal. Its pixels are given the box's centre as their position.
#include "lib/render/varyings.glsl"

out SurfaceVaryings box_varyings;
flat out mat3 world_to_box;

void main() {
    const int BOX_VERTICES = 36; // Mirrored in render/renderers/decals.cpp.
    RenderParticle s = load_sorted_particle(gl_VertexID / BOX_VERTICES);
    mat3 box = apply(PARAMETERS_FOR(s.context), s);
    SurfaceVaryings p = varyings_of(s);
    p.normal = box[1];
    p.uv = vec2(0.5);
    p.position += vertex_offset_of(p);

    int face = gl_VertexID % BOX_VERTICES / 6;
    float side = face < 3 ? 1.0 : -1.0;
    vec2 across = (grid_corner(gl_VertexID) * 2.0 - 1.0) * vec2(side * sign(determinant(s.axes)) * view_handedness(), -1.0);
    vec3 corner = box[face % 3] * side + box[(face + 1) % 3] * across.x + box[(face + 2) % 3] * across.y;
    box_varyings = p;
    world_to_box = transpose(mat3(box[0] / dot(box[0], box[0]), box[1] / dot(box[1], box[1]), box[2] / dot(box[2], box[2])));
    gl_Position = to_raster(p.position + corner);
}
