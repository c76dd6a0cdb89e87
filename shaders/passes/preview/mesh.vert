// Draws the preview scene's level or, with SKINNED, its character. With SHADOW it is flattened onto the floor.
#include "lib/character/skinning.glsl"
#include "lib/render/view.glsl"

uniform mat4 model;
uniform vec3 toward_sun;

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec4 albedo; // The sign of its alpha is negative where there is no texture.

void main() {
    Table mesh = table_at_index(0u);
#ifdef SKINNED
    int vertex = vertices_of_triangle(mesh, gl_VertexID / 3)[gl_VertexID % 3];
    SkinnedPoint point = skin_vertex(mesh, vertex, pose_pair_of(0u, 0u, 0.0).later);
    uv = uv_of_vertex(mesh, vertex);
    albedo = color_of_vertex(mesh, vertex);
#else
    // shaders/modules/renderer/mesh.glsl describes the table.
    ivec3 counts = counts_of(mesh);
    vec4 first = table_texel(mesh, TABLE_HEADER + 2 * gl_VertexID);
    vec4 second = table_texel(mesh, TABLE_HEADER + 2 * gl_VertexID + 1);
    SkinnedPoint point = SkinnedPoint(first.xyz, second.xyz);
    uv = vec2(first.w, second.w);
    int colors = TABLE_HEADER + 2 * counts.x;
    albedo = counts.z > 0 ? table_texel(mesh, colors + counts.y + gl_VertexID / 3) : vec4(0.5, 0.5, 0.5, -1.0);
    albedo.rgb *= counts.y > 0 ? table_texel(mesh, colors + gl_VertexID).rgb : vec3(1.0);
#endif
    albedo.a = floatBitsToInt(albedo.a) < 0 ? -1.0 : 1.0;
    position = (model * vec4(point.position, 1.0)).xyz;
    normal = mat3(model) * point.normal;
#ifdef SHADOW
    position -= toward_sun * (position.y - 0.002) / toward_sun.y;
#endif
    gl_Position = to_raster(position);
}
