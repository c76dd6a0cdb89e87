/* {
  "id": "inherit",
  "stage": "inherit",
  "description": "What a particle takes from its parent. At the top level only `velocity` has a use.",
  "parameters": [
    {"name": "position", "type": "number", "default": 1, "range": [-100, 100], "slider": [0, 1],
     "description": "At 0 it starts from the effect's origin instead of its parent."},
    {"name": "velocity", "type": "number", "unset": "No", "range": [-100, 100], "slider": [0, 1],
     "attributes": ["from_velocity"],
     "description": "The share of the parent's and the emitter's velocity that is added to its own."},
    {"name": "color", "type": "number", "unset": "No", "range": [0, 1],
     "attributes": ["shown_color"],
     "description": "Blends from its own colour to the parent's, as that is shown."},
    {"name": "size", "type": "number", "unset": "No", "range": [0, 100], "slider": [0, 1],
     "attributes": ["shown_size"],
     "description": "Blends from its own size to the parent's, as that is shown."},
    {"name": "orientation", "type": "number", "unset": "No", "range": [0, 1],
     "attributes": ["orientation"],
     "description": "Turns the emitter with the parent, whose +Y begins along its shape's normal."},
    {"name": "shape_by_size", "type": "number", "unset": "No", "range": [0, 1],
     "attributes": ["shown_size"],
     "description": "At 1 the shape is scaled by the parent's size in metres."},
    {"name": "births_by_size", "type": "number", "unset": "No", "range": [0, 3],
     "attributes": ["shown_size"],
     "description": "Multiplies births by the parent's size to this power: 2 follows its area."}
  ]
} */
Heritage apply(Parameters self) {
    return Heritage(self.position, self.velocity, self.color, self.size, self.orientation,
                    self.shape_by_size, self.births_by_size);
}
