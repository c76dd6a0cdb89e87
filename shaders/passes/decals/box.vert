// Draws the box of each decal. Its pixels are given the box's centre as their position, and its Y as their normal.
#include "lib/render/varyings.glsl"

flat out SurfaceVaryings box_varyings;
flat out vec4 box_sides; // The box's X, and the length of its Z, which is negative in a mirror.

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
    box_sides = vec4(box[0], length(box[2]) * sign(determinant(s.axes)));
    gl_Position = to_raster(p.position + corner);
}
