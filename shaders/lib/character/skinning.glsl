// Morphs and skins the vertices of a character's table, which geometry/character_table.cpp describes.
#include "lib/character/pose_buffer.glsl"
#include "lib/math/common.glsl"
#include "lib/tables/table.glsl"

// A vertex is identified by its first texel.
ivec3 vertices_of_triangle(Table mesh, int triangle) {
    return ivec3(table_texel(mesh, TABLE_HEADER + triangle).xyz);
}

struct SkinnedPoint {
    vec3 position;
    vec3 normal; // It is not a unit vector.
};

// `pose` is the first texel of one of a PosePair.
SkinnedPoint skin_vertex(Table mesh, int vertex, int pose) {
    vec4 bound = table_texel(mesh, vertex);
    SkinnedPoint point = SkinnedPoint(bound.xyz, table_texel(mesh, vertex + 2).xyz);
    int matrices = pose + 2 * int(attached_bones);
    for (int delta = int(bound.w); delta > 0;) {
        vec4 offset = table_texel(mesh, delta);
        vec4 turn = table_texel(mesh, delta + 1);
        int target = int(offset.w);
        float weight = pose_texel(matrices + 3 * counts_of(mesh).z + target / 4)[target % 4];
        point.position += offset.xyz * weight;
        point.normal += turn.xyz * weight;
        delta = int(turn.w);
    }
    mat3x4 blended = mat3x4(0.0);
    float total = 0.0;
    for (vec4 left = table_texel(mesh, vertex + 1); fract(left.x) > 0.0; left = vec4(left.yzw, 0.0)) {
        int matrix = matrices + 3 * int(left.x);
        blended += mat3x4(pose_texel(matrix), pose_texel(matrix + 1), pose_texel(matrix + 2)) * fract(left.x);
        total += fract(left.x);
    }
    return SkinnedPoint(vec4(point.position, 1.0) * blended / total, vec4(point.normal, 0.0) * blended);
}

SkinnedPoint skin_vertex(Table mesh, int vertex, PosePair pair) {
    SkinnedPoint earlier = skin_vertex(mesh, vertex, pair.earlier);
    SkinnedPoint later = skin_vertex(mesh, vertex, pair.later);
    return SkinnedPoint(mix(earlier.position, later.position, pair.moment),
                        normalize_or_up(mix(earlier.normal, later.normal, pair.moment)));
}

vec3 rest_position_of(Table mesh, int vertex) {
    return table_texel(mesh, vertex + 3).xyz;
}

vec2 uv_of_vertex(Table mesh, int vertex) {
    return vec2(table_texel(mesh, vertex + 2).w, table_texel(mesh, vertex + 3).w);
}

// The sign of the alpha is negative where there is no texture.
vec4 color_of_vertex(Table mesh, int vertex) {
    return table_texel(mesh, vertex + 4);
}

// Returns the nearest pixel of a small copy of the base colour texture.
vec3 base_color_at(Table mesh, vec2 uv) {
    vec2 size = vec2(table_texel(mesh, 1).w, table_texel(mesh, 2).w);
    ivec2 pixel = ivec2(min(fract(uv) * size, size - 1.0));
    return table_texel(mesh, int(table_texel(mesh, 0).w) + pixel.y * int(size.x) + pixel.x).rgb;
}
