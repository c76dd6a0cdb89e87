/* {
  "id": "inherit",
  "stage": "inherit",
  "description": "What a sub-emitter's particles take from their parent particle. In a top-level emitter, only `velocity` has an effect.",
  "aliases": ["Inherit Velocity", "Inherit Source", "Parent binding"],
  "parameters": [
    {"name": "position", "type": "number", "default": 1, "range": [-100, 100], "slider": [0, 1],
     "description": "At 1 particles start from their parent particle. At 0 they start from the effect's origin instead."},
    {"name": "velocity", "type": "number", "unset": "No", "range": [-100, 100], "slider": [0, 1],
     "attributes": ["from_velocity"],
     "description": "The fraction of the parent's and the emitter's velocity that is added to a new particle's own."},
    {"name": "color", "type": "number", "unset": "No", "range": [0, 1],
     "attributes": ["shown_color"],
     "description": "Blends from the particle's own colour to the colour in which its parent is drawn."},
    {"name": "size", "type": "number", "unset": "No", "range": [0, 100], "slider": [0, 1],
     "attributes": ["shown_size"],
     "description": "Blends from the particle's own size to the size at which its parent is drawn."},
    {"name": "orientation", "type": "number", "unset": "No", "range": [0, 1],
     "attributes": ["orientation"],
     "description": "Rotates the emitter with the parent particle, whose +Y starts out along its shape's normal."},
    {"name": "shape_by_size", "type": "number", "unset": "No", "range": [0, 1],
     "attributes": ["shown_size"],
     "description": "At 1 the emitter's shape is scaled by the parent's size in metres."},
    {"name": "births_by_size", "label": "Spawn by size", "type": "number", "unset": "No", "range": [0, 3],
     "attributes": ["shown_size"],
     "description": "Multiplies the spawn count by the parent's size raised to this power. A value of 2 follows the parent's area."}
  ]
} */
Inheritance apply(Parameters self) {
    return Inheritance(self.position, self.velocity, self.color, self.size, self.orientation, self.shape_by_size,
                       self.births_by_size);
}
