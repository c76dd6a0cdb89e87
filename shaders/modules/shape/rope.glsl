/* {
  "id": "rope",
  "stage": "shape",
  "description": "Spawns a line of points for the springs module, as thick as the particles' size. Each spawn makes a whole rope, so use a burst of 1.",
  "aliases": ["Chain", "Cable", "String"],
  "traits": ["spring_mesh"],
  "spring_mesh": {"points": "points", "batches": 6, "faces": 2},
  "attributes": ["rest", "parent_birth", "facing", "torn"],
  "outline": "line",
  "parameters": [
    {"name": "from", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "varies": false,
     "description": "The position of the rope's start."},
    {"name": "to", "type": "vector3", "default": [2, 0, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "varies": false,
     "description": "The position of the rope's end."},
    {"name": "points", "type": "integer", "default": 24, "range": [2, 4096], "slider": [4, 100], "varies": false,
     "description": "How many points the rope has, including both ends."},
    {"name": "pins", "type": "choice", "options": ["none", "start", "ends"], "default": "start",
     "description": "Which points are pinned to the emitter."}
  ]
} */
#include "lib/structures/spring_mesh.glsl"

int rope_point(Parameters self, int point) {
    return point < int(self.points) ? point : NO_POINT;
}

Outlet apply(Parameters self) {
    return outlet(mix(self.from, self.to, float(point_of(self.random.birth)) / (self.points - 1.0)), UP);
}

bool is_pinned(Parameters self, uint point) {
    return point == 0u ? self.pins != ROPE_PINS_NONE : point + 1u == uint(self.points) && self.pins == ROPE_PINS_ENDS;
}

MeshSpring spring_of(Parameters self, uint point, uint batch) {
    uint parity = batch % 2u;
    if (batch < 2u) {
        return MeshSpring(int(parity) * (int(self.points) - 1), TETHER);
    }
    uint span = batch < 4u ? 2u : 1u;
    return MeshSpring(point / span % 2u == parity ? rope_point(self, int(point + span)) : NO_POINT,
                      span == 2u ? BEND_SPRING : STRETCH_SPRING);
}

ivec4 adjacent_points_of(Parameters self, uint point) {
    return ivec4(rope_point(self, int(point) + 1), int(point) - 1, NO_POINT, NO_POINT);
}

Corner corner_of(Parameters self, uint point, int corner) {
    const ivec2 CORNERS[] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    ivec2 at = ivec2(point, 0) + CORNERS[corner];
    return Corner(rope_point(self, at.x), vec2(at) / vec2(self.points - 1.0, 1.0), float(2 * at.y - 1));
}
