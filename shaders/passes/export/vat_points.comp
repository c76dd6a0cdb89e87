// Writes out a run of live pages as the points of a vertex animation, for the CPU to read back. One work group per page.
#include "lib/render/varyings.glsl"

layout(local_size_x = GROUP_SIZE) in;

// Mirrored in export/baking/vat_reader.cpp.
struct Record {
    mat3 axes;
    vec3 position;
    uint birth;
    vec3 scale;
    float frame;
    vec4 color;
    vec4 extra;
    uint visible;
    uint flags;
};

layout(std430) writeonly buffer Records {
    Record records[];
};

uniform uint first_list_index;

#if defined(DRAWS_QUADS)
void describe(inout Record record, RenderParticle s) {
    Parameters_billboard self = PARAMETERS_FOR(s.context);
    // What depends on the camera is left to the engine's shader.
    mat2x3 plane = billboard_plane(self, s);
    bool lies_in_plane = self.facing == BILLBOARD_FACING_FLAT || self.facing == BILLBOARD_FACING_ORIENTATION;
    record.axes = self.facing == BILLBOARD_FACING_CAMERA ? mat3(1.0)
                  : lies_in_plane                        ? mat3(plane[0], plane[1], cross(plane[0], plane[1]))
                                                         : basis_with_up(plane[1]);
    record.scale = vec3(s.size, s.size * (self.has_aspect ? self.aspect : 1.0), s.angle);
    vec3 undimmed = self.has_stretch ? travel_of(s, 60.0 * self.stretch) : vec3(0.0);
    bool blurs = self.surface.blend != SURFACE_BLEND_CUTOUT && !self.has_pixel_snap;
    vec3 travel = undimmed + (blurs ? travel_of(s, self.motion_blur) : vec3(0.0));
    record.extra = vec4(travel, length(undimmed) / max(length(travel), 1e-20));
}
#elif defined(DRAWS_MESHES)
void describe(inout Record record, RenderParticle s) {
    record.scale = s.size * PARAMETERS_FOR(s.context).scale;
}
#elif defined(DRAWS_PIECES)
void describe(inout Record record, RenderParticle s) {
    Parameters_pieces self = PARAMETERS_FOR(s.context);
    record.scale = vec3(s.mesh_scale);
    record.extra = vec4(self.inner_color.rgb, self.inner_glow);
    record.flags = uint(s.intact);
}
#else
void describe(inout Record record, RenderParticle s) {
    if (corner_of(SPRING_MESH_VALUES, 0u, 0).side != 0.0) {
        ivec2 ends = adjacent_points_of(SPRING_MESH_VALUES, point_of(s.context.birth)).xy;
        record.axes = basis_with_up(normalize_or_up(fabric_point(s, ends.x).position - fabric_point(s, ends.y).position));
    } else {
        record.axes = basis_with_up(normalize_or_up(s.facing));
    }
    record.scale = vec3(s.size, s.size, 0.0);
    record.flags = s.torn;
}
#endif

void main() {
    for (uint slot = gl_LocalInvocationIndex; slot < PAGE_SIZE; slot += GROUP_SIZE) {
        RenderParticle s = load_render_particle((first_list_index + gl_WorkGroupID.x) * PAGE_SIZE + slot);
        Record record = Record(s.axes, s.position, s.context.birth, vec3(1.0), varyings_of(s).frame, s.color, vec4(0.0),
                               uint(is_visible(s)), 0u);
        if (is_visible(s)) {
            describe(record, s);
            // An expression can give a value that is not a number, which Mote does not draw either.
            record.visible = uint(is_finite(dot(record.scale + record.position + record.axes[1], vec3(1.0)) +
                                            dot(record.color + record.extra, vec4(1.0))));
        }
        records[gl_WorkGroupID.x * PAGE_SIZE + slot] = record;
    }
}
