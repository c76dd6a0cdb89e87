/* {
  "id": "springs",
  "stage": "constraint",
  "description": "Joins the points of a sheet, a rope or a mesh's edges. In its expressions, position is where a point lies in the shape.",
  "parameters": [
    {"name": "stretch", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 0.001], "unit": "m/N",
     "description": "How far a link between two neighbours gives under one newton. At 0 it is as stiff as the substeps allow."},
    {"name": "shear", "type": "number", "default": 0.0001, "range": [0, 1e6], "slider": [0, 0.01], "unit": "m/N",
     "description": "The same across a sheet's diagonals."},
    {"name": "bend", "type": "number", "default": 0.002, "range": [0, 1e6], "slider": [0, 0.05], "unit": "m/N",
     "description": "The same between points two apart. Less makes leather, and more silk."},
    {"name": "tear", "type": "number", "unset": "Never", "range": [0.001, 1e6], "slider": [0.05, 2],
     "description": "A link breaks for good when it is longer than at rest by this share."},
    {"name": "hold", "type": "number", "default": 1, "range": [0, 1],
     "description": "The shape's pins move with the emitter while this is at least a half, and otherwise let go."},
    {"name": "pin_offset", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-2, 2], "unit": "m",
     "description": "Moves the pins, along the emitter's own axes."},
    {"name": "substeps", "type": "integer", "default": 16, "range": [1, 64], "varies": false,
     "description": "Parts of a step. Twice as many make it four times as stiff."}
  ]
} */
float compliance_of(Parameters self, uint kind) {
    return kind == SHEAR_LINK ? self.shear : kind == BEND_LINK ? self.bend : self.stretch;
}

bool tears(Parameters self, float span, float rest) {
    return self.has_tear && span > rest * (1.0 + self.tear);
}

// Tethers would keep it from stretching or tearing as it should.
bool is_tethered(Parameters self) {
    return self.stretch == 0.0 && !self.has_tear;
}
