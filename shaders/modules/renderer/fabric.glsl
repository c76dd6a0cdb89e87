/* {
  "id": "fabric",
  "stage": "renderer",
  "description": "The surface of a sheet, a rope or a mesh's edges, seen from both sides.",
  "draws": "meshes",
  "groups": ["surface", "flipbook"],
  "defaults": {"blend": "cutout", "profile": "square", "lit": 1},
  "parameters": [
    {"name": "translucency", "type": "number", "default": 0.25, "range": [0, 1], "varies": false,
     "description": "The share of the light that shows on its far side."}
  ]
} */
#include "lib/pool/find.glsl"
#include "lib/stages/shape.glsl"
#include "lib/weave.glsl"

#define TRANSLUCENCY SETTINGS.translucency

#ifdef WOVEN
// Another point of the same weave. If there is none, `s` itself, but not alive.
Shown fabric_point(Shown s, int point) {
    uint ahead = point == NO_POINT ? 0u : uint(point) - point_of(s.draw.birth);
    uint number = find_slot(s.strand.x, s.draw.birth + ahead, s.slot + ahead);
    Shown other = show_slot(number == NO_SLOT ? s.slot : number);
    other.alive = other.alive && number != NO_SLOT && point != NO_POINT;
    return other;
}

bool fabric_is_torn(Shown lower, ivec3 points) {
    bool torn = false;
    for (uint bits = lower.torn; bits != 0u; bits &= bits - 1u) {
        torn = torn || any(equal(points, ivec3(link_of(WEAVE, point_of(lower.draw.birth), uint(findLSB(bits))).other)));
    }
    return torn;
}

// It changes `s` to the corner's own particle, so that colours blend across a triangle.
Vertex apply(Parameters self, inout Shown s, int vertex) {
    uint own = point_of(s.draw.birth);
    int first = vertex - vertex % 3;
    ivec3 points = ivec3(corner_of(WEAVE, own, first).point, corner_of(WEAVE, own, first + 1).point, corner_of(WEAVE, own, first + 2).point);
    bool whole = true;
    Shown at;
    for (int i = 1; i <= 3; ++i) {
        at = fabric_point(s, points[(vertex + i) % 3]);
        whole = whole && at.alive && !fabric_is_torn(at, points);
    }

    Corner corner = corner_of(WEAVE, own, vertex);
    Vertex made = Vertex(at.position, direction_or_up(at.facing), corner.uv);
    if (corner.side != 0.0) {
        ivec2 ends = cross_of(WEAVE, uint(max(corner.point, 0))).xy;
        vec3 toward = toward_camera(at.position);
        vec3 across = corner.side * direction_or_up(cross(fabric_point(at, ends.x).position - fabric_point(at, ends.y).position, toward));
        made = Vertex(at.position + 0.5 * at.size * across, 0.6 * toward + across, corner.uv);
    }
    made.place = whole ? made.place : s.position;
    s = at;
    return made;
}
#else
Vertex apply(Parameters self, Shown s, int vertex) {
    return Vertex(s.position, UP, vec2(0.0));
}
#endif

float reach(Parameters self, Shown s) {
    return 0.5 * s.size;
}
