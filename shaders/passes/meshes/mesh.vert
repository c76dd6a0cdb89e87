// Draws the triangles that a renderer module's `apply` returns. Particles come in draw order, either as one instance
// each or all in one run of vertices.
#include "lib/render/varyings.glsl"

uniform uint mesh_vertices;
uniform uint instanced;
READ_BUFFER(uvec4, draw_commands);

out SurfaceVaryings varyings;

void main() {
    int n = gl_VertexID / int(mesh_vertices);
#ifdef VULKAN
    n = instanced != 0u ? gl_InstanceIndex : n;
#else
    // OpenGL counts from zero, not from the draw's first instance.
    n = instanced != 0u ? int(BUFFER_FETCH(draw_commands, n).w) + gl_InstanceID : n;
#endif
    RenderParticle s = load_sorted_particle(n);
    // A mirror reverses the winding of each triangle, so this reverses it again.
    int index = gl_VertexID % int(mesh_vertices);
    index += determinant(s.effect_axes) * view_handedness() < 0.0 ? 2 - 2 * (index % 3) : 0;
    Vertex vertex = apply(PARAMETERS_FOR(s.context), s, index);
    SurfaceVaryings p = varyings_of(s);
    p.position = vertex.position;
    p.normal = vertex.normal;
    p.uv = vertex.uv;
#ifdef CHARACTER
    Parameters_character values = PARAMETERS_FOR(s.context);
    p.dissolve_point = vec4(rest_position_of(values.character.mesh, character_vertex(values, index)), values.dissolve_amount);
    p.dissolve_edge = vec4(values.dissolve_color.rgb * values.dissolve_color.a, values.dissolve_edge);
#endif
#ifdef MOTION_VECTORS
    advance_to_motion_sample();
    RenderParticle later = load_sorted_particle(n);
    p.velocity = (apply(PARAMETERS_FOR(later.context), later, index).position - p.position) / MOTION_INTERVAL;
#endif
    p.position += vertex_offset_of(p);
    varyings = p;
    gl_Position = to_raster(p.position);
}
