// Writes out the triangles of one birth group, each corner relative to its point, for the CPU to read back.
#include "lib/stages/renderer.glsl"

layout(local_size_x = GROUP_SIZE) in;

// Mirrored in export/baking/vat_reader.cpp.
struct Record {
    vec3 position;
    int point; // Negative if the triangle does not exist.
    vec3 normal;
    uint hidden_by;
    vec4 color;
    vec2 uv;
    uint surface;
};

const uint TEXTURED = 0u, UNTEXTURED = 1u, INNER = 2u;

layout(std430) writeonly buffer Records {
    Record records[];
};

uniform uint first_corner;
uniform uint corner_count;
uniform uint corners_per_point;

#ifdef DRAWS_FABRIC
uniform uint spring_batches;

// Returns a bit for each of a point's springs that joins it to another corner of the triangle.
uint springs_within(uint owner, int first, int point) {
    uint bits = 0u;
    for (uint batch = 0u; batch < spring_batches; ++batch) {
        int other = spring_of(SPRING_MESH_VALUES, uint(point), batch).other;
        for (int corner = first; corner < first + 3; ++corner) {
            bits |= uint(other == corner_of(SPRING_MESH_VALUES, owner, corner).point) << batch;
        }
    }
    return bits;
}

Record corner_record(uint point, int vertex) {
    Corner corner = corner_of(SPRING_MESH_VALUES, point, vertex);
    return Record(vec3(0.5 * corner.side, 0.0, 0.0), corner.point, corner.side == 0.0 ? UP : normalize(vec3(corner.side, 0.0, 0.6)),
                  springs_within(point, vertex - vertex % 3, max(corner.point, 0)), vec4(1.0), corner.uv, TEXTURED);
}
#else
Record corner_record(uint point, int vertex) {
    RenderParticle s;
    s.context = BLANK_CONTEXT;
    s.context.birth = point;
    s.position = vec3(0.0);
    s.axes = mat3(1.0);
    s.size = 1.0;
    s.color = vec4(1.0);
    s.untextured = false;
#ifdef DRAWS_PIECES
    s.mesh_scale = 1.0;
    s.intact = false;
    Vertex made = apply(CONSTANT_PARAMETERS, s, vertex);
    bool exists = vertex < piece_of(FRACTURE_VALUES, point).vertices;
    return Record(made.position, exists ? int(point) : -1, made.normal, uint(s.untextured), vec4(1.0), made.uv,
                  s.untextured ? INNER : TEXTURED);
#else
    Parameters_mesh self = CONSTANT_PARAMETERS;
    self.scale = vec3(1.0);
    self.animation = MESH_ANIMATION_NONE;
    Vertex made = apply(self, s, vertex);
    return Record(made.position, int(point), made.normal, 0u, s.color, made.uv, s.untextured ? UNTEXTURED : TEXTURED);
#endif
}
#endif

void main() {
    uint corner = first_corner + gl_GlobalInvocationID.x;
    if (gl_GlobalInvocationID.x < corner_count) {
        records[gl_GlobalInvocationID.x] = corner_record(corner / corners_per_point, int(corner % corners_per_point));
    }
}
