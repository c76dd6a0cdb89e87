/* {
  "id": "fabric",
  "label": "Cloth surface",
  "stage": "renderer",
  "description": "Draws the surface of a cloth, a rope or a mesh's edges, visible from both sides.",
  "aliases": ["Cloth renderer", "Flag", "Cape", "Rope renderer"],
  "needs_shape": "spring_mesh",
  "draws": "fabric",
  "groups": ["surface", "material", "flipbook"],
  "defaults": {"blend": "cutout", "profile": "square", "lit": 1},
  "parameters": [
    {"name": "translucency", "type": "number", "default": 0.25, "range": [0, 1], "varies": false,
     "description": "The fraction of the light that shows through on the far side of the surface."}
  ]
} */
#include "lib/pool/find_slot.glsl"
#include "lib/stages/shape.glsl"
#include "lib/structures/spring_mesh.glsl"

#define TRANSLUCENCY CONSTANT_PARAMETERS.translucency

#ifdef IS_SPRING_MESH
// Loads another point of the same spring mesh. If that does not exist, returns `s` with `alive` cleared.
RenderParticle fabric_point(RenderParticle s, int point) {
    uint ahead = point == NO_POINT ? 0u : uint(point) - point_of(s.context.birth);
    uint global_slot = find_slot(s.slot, s.context.birth, ahead);
    RenderParticle other = load_render_particle(global_slot == NO_SLOT ? s.slot : global_slot);
    other.alive = other.alive && global_slot != NO_SLOT && point != NO_POINT;
    return other;
}

bool fabric_is_torn(RenderParticle lower, ivec3 points) {
    bool torn = false;
    for (uint bits = lower.torn; bits != 0u; bits &= bits - 1u) {
        torn =
            torn ||
            any(equal(points,
                      ivec3(spring_of(SPRING_MESH_VALUES, point_of(lower.context.birth), uint(findLSB(bits))).other)));
    }
    return torn;
}

// This replaces `s` by the corner's own particle, so that colours are interpolated across a triangle.
Vertex apply(Parameters self, inout RenderParticle s, int vertex) {
    uint own = point_of(s.context.birth);
    int first = vertex - vertex % 3;
    ivec3 points =
        ivec3(corner_of(SPRING_MESH_VALUES, own, first).point, corner_of(SPRING_MESH_VALUES, own, first + 1).point,
              corner_of(SPRING_MESH_VALUES, own, first + 2).point);
    bool intact = true;
    RenderParticle at;
    for (int i = 1; i <= 3; ++i) {
        at = fabric_point(s, points[(vertex + i) % 3]);
        intact = intact && at.alive && !fabric_is_torn(at, points);
    }

    Corner corner = corner_of(SPRING_MESH_VALUES, own, vertex);
    Vertex result = Vertex(at.position, normalize_or_up(at.facing), corner.uv);
    if (corner.side != 0.0) {
        ivec2 ends = adjacent_points_of(SPRING_MESH_VALUES, uint(max(corner.point, 0))).xy;
        vec3 to_camera = toward_camera(at.position);
        vec3 across =
            corner.side * sign(determinant(s.effect_axes)) *
            normalize_or_up(cross(fabric_point(at, ends.x).position - fabric_point(at, ends.y).position, to_camera));
        result = Vertex(at.position + 0.5 * at.size * across, 0.6 * to_camera + across, corner.uv);
    }
    result.position = intact ? result.position : s.position;
    s = at;
    return result;
}
#else
Vertex apply(Parameters self, RenderParticle s, int vertex) {
    return Vertex(s.position, UP, vec2(0.0));
}
#endif

float bounding_radius(Parameters self, RenderParticle s) {
    return 0.5 * s.size;
}
