/* {
  "id": "rope",
  "stage": "shape",
  "description": "A line of points for the springs module, as thick as their size. Each birth makes a whole one, so give it a burst of 1.",
  "attributes": ["rest", "parent_birth", "facing", "torn"],
  "outline": "line",
  "parameters": [
    {"name": "from", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "varies": false, "description": "Its start."},
    {"name": "to", "type": "vector3", "default": [2, 0, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "varies": false, "description": "Its end."},
    {"name": "points", "type": "integer", "default": 24, "range": [2, 4096], "slider": [4, 100], "varies": false,
     "description": "How many, with both ends."},
    {"name": "pins", "type": "choice", "options": ["none", "start", "ends"], "default": "start",
     "description": "The points that the emitter holds."}
  ]
} */
#include "lib/weave.glsl"

int rope_point(Parameters self, int point) {
    return point < int(self.points) ? point : NO_POINT;
}

Outlet apply(Parameters self) {
    return outlet(mix(self.from, self.to, float(point_of(self.random.birth)) / (self.points - 1.0)), UP);
}

bool is_pinned(Parameters self, uint point) {
    return point == 0u ? self.pins != ROPE_PINS_NONE : point + 1u == uint(self.points) && self.pins == ROPE_PINS_ENDS;
}

Link link_of(Parameters self, uint point, uint round) {
    uint turn = round % 2u;
    if (round < 2u) {
        return Link(int(turn) * (int(self.points) - 1), TETHER);
    }
    uint span = round < 4u ? 2u : 1u;
    return Link(point / span % 2u == turn ? rope_point(self, int(point + span)) : NO_POINT, span == 2u ? BEND_LINK : STRETCH_LINK);
}

ivec4 cross_of(Parameters self, uint point) {
    return ivec4(rope_point(self, int(point) + 1), int(point) - 1, NO_POINT, NO_POINT);
}

Corner corner_of(Parameters self, uint point, int corner) {
    const ivec2 CORNERS[] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    ivec2 at = ivec2(point, 0) + CORNERS[corner];
    return Corner(rope_point(self, at.x), vec2(at) / vec2(self.points - 1.0, 1.0), float(2 * at.y - 1));
}
