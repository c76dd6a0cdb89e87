/* {
  "id": "sheet",
  "label": "Cloth",
  "stage": "shape",
  "description": "Spawns a cloth for the springs module, facing +Y with its top toward -Z. Each spawn makes a whole cloth, so use a burst of 1.",
  "aliases": ["Flag", "Banner", "Curtain", "Fabric"],
  "traits": ["spring_mesh"],
  "spring_mesh": {"points": "points", "batches": 14, "faces": 2},
  "attributes": ["rest", "parent_birth", "facing", "torn"],
  "outline": "box",
  "parameters": [
    {"name": "size", "type": "vector2", "default": [2, 2], "range": [0.001, 1e6], "slider": [0.2, 10], "unit": "m",
     "varies": false,
     "description": "The cloth's width along X and its length along Z. Rotate the emitter 90° about X to hang it."},
    {"name": "points", "type": "vector2", "default": [24, 24], "range": [2, 512], "slider": [4, 96], "varies": false,
     "description": "How many points the cloth has along its width and its length."},
    {"name": "pins", "type": "choice", "options": ["none", "top", "left", "top_corners", "left_corners", "corners"],
     "default": "none",
     "description": "Which points are pinned to the emitter."}
  ]
} */
#include "lib/structures/spring_mesh.glsl"

ivec2 sheet_last(Parameters self) {
    return ivec2(round(self.points)) - 1;
}

ivec2 sheet_cell(Parameters self, uint point) {
    int columns = sheet_last(self).x + 1;
    return ivec2(int(point) % columns, int(point) / columns);
}

int sheet_point(Parameters self, ivec2 cell) {
    ivec2 last = sheet_last(self);
    return cell == clamp(cell, ivec2(0), last) ? cell.y * (last.x + 1) + cell.x : NO_POINT;
}

Outlet apply(Parameters self) {
    vec2 fraction = vec2(sheet_cell(self, point_of(self.random.birth))) / vec2(sheet_last(self));
    return outlet(on_xz_plane((fraction - 0.5) * self.size), UP);
}

// Returns one of the two pins that a cell is tethered to.
ivec2 sheet_pin(Parameters self, ivec2 cell, int which) {
    ivec2 last = sheet_last(self);
    switch (self.pins) {
    case SHEET_PINS_TOP: return ivec2(cell.x, -which);
    case SHEET_PINS_LEFT: return ivec2(-which, cell.y);
    case SHEET_PINS_TOP_CORNERS: return ivec2(which * last.x, 0);
    case SHEET_PINS_LEFT_CORNERS: return ivec2(0, which * last.y);
    case SHEET_PINS_CORNERS: return ivec2(which * last.x, 2 * cell.y > last.y ? last.y : 0);
    }
    return ivec2(-1);
}

bool is_pinned(Parameters self, uint point) {
    ivec2 cell = sheet_cell(self, point);
    return cell == sheet_pin(self, cell, 0) || cell == sheet_pin(self, cell, 1);
}

// Each direction takes two batches, of alternate springs. The stiffest springs are solved last.
MeshSpring spring_of(Parameters self, uint point, uint batch) {
    const ivec2 OFFSETS[] = {{0, 0}, {2, 0}, {0, 2}, {1, 1}, {-1, 1}, {1, 0}, {0, 1}};
    const uint KINDS[] = {TETHER, BEND_SPRING, BEND_SPRING, SHEAR_SPRING, SHEAR_SPRING, STRETCH_SPRING, STRETCH_SPRING};
    ivec2 cell = sheet_cell(self, point);
    ivec2 offset = OFFSETS[batch / 2u];
    int parity = int(batch % 2u);
    if (batch < 2u) {
        return MeshSpring(sheet_point(self, sheet_pin(self, cell, parity)), TETHER);
    }
    int along = offset.y > 0 ? cell.y / offset.y : cell.x / offset.x;
    return MeshSpring(along % 2 == parity ? sheet_point(self, cell + offset) : NO_POINT, KINDS[batch / 2u]);
}

ivec4 adjacent_points_of(Parameters self, uint point) {
    ivec2 cell = sheet_cell(self, point);
    return ivec4(sheet_point(self, cell + ivec2(0, 1)), sheet_point(self, cell - ivec2(0, 1)),
                 sheet_point(self, cell + ivec2(1, 0)), sheet_point(self, cell - ivec2(1, 0)));
}

Corner corner_of(Parameters self, uint point, int corner) {
    const ivec2 CORNERS[] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    ivec2 cell = sheet_cell(self, point) + CORNERS[corner];
    return Corner(sheet_point(self, cell), vec2(cell) / vec2(sheet_last(self)), 0.0);
}
