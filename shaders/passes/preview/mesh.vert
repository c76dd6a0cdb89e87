// Draws the preview scene's level or, with SKINNED, its character. With SHADOW it is flattened onto the floor.
#include "lib/character/skinning.glsl"
#include "lib/render/view.glsl"

uniform mat4 model;
uniform vec3 toward_sun;

// Vulkan's validation warns of an output that the fragment shader does not read.
#if defined(SHADED) || defined(SHADOW)
out vec3 position;
#endif
#ifdef SHADED
out vec3 normal;
out vec4 albedo; // Its alpha is negative where there is no texture.
#endif
#ifdef TEXTURED
out vec2 uv;
#endif

void main() {
    Table mesh = table_at_index(0u);
#ifdef SKINNED
    int vertex = vertices_of_triangle(mesh, gl_VertexID / 3)[gl_VertexID % 3];
    SkinnedPoint point = skin_vertex(mesh, vertex, pose_pair_of(0u, 0u, 0.0).later);
    vec2 vertex_uv = uv_of_vertex(mesh, vertex);
    vec4 color = color_of_vertex(mesh, vertex);
#else
    // shaders/modules/renderer/mesh.glsl describes the table.
    ivec3 counts = counts_of(mesh);
    vec4 first = table_texel(mesh, TABLE_HEADER + 2 * gl_VertexID);
    vec4 second = table_texel(mesh, TABLE_HEADER + 2 * gl_VertexID + 1);
    SkinnedPoint point = SkinnedPoint(first.xyz, second.xyz);
    vec2 vertex_uv = vec2(first.w, second.w);
    int colors = TABLE_HEADER + 2 * counts.x;
    vec4 color = counts.z > 0 ? table_texel(mesh, colors + counts.y + gl_VertexID / 3) : vec4(0.5, 0.5, 0.5, -1.0);
    color.rgb *= counts.y > 0 ? table_texel(mesh, colors + gl_VertexID).rgb : vec3(1.0);
#endif
    vec3 in_world = (model * vec4(point.position, 1.0)).xyz;
#ifdef SHADOW
    in_world -= toward_sun * (in_world.y - 0.002) / toward_sun.y;
    position = in_world;
#endif
#ifdef SHADED
    position = in_world;
    normal = mat3(model) * point.normal;
    albedo = vec4(color.rgb, floatBitsToInt(color.a) < 0 ? -1.0 : 1.0);
#endif
#ifdef TEXTURED
    uv = vertex_uv;
#endif
    gl_Position = to_raster(in_world);
}
