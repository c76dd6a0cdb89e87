/* {
  "id": "springs",
  "stage": "constraint",
  "description": "Joins the points of a cloth, a rope or a mesh's edges with springs. In this module's expressions, position is where a point lies in the shape.",
  "aliases": ["Cloth simulation", "Soft body", "Distance constraint", "Chain", "XPBD"],
  "traits": ["springs"],
  "needs_shape": "spring_mesh",
  "parameters": [
    {"name": "stretch", "label": "Stretchiness", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 0.001], "unit": "m/N",
     "description": "How far the spring between two neighbours stretches under one newton. At 0 it is as stiff as the substeps allow."},
    {"name": "shear", "type": "number", "default": 0.0001, "range": [0, 1e6], "slider": [0, 0.01], "unit": "m/N",
     "description": "How far a spring across a cloth's diagonal stretches under one newton."},
    {"name": "bend", "type": "number", "default": 0.002, "range": [0, 1e6], "slider": [0, 0.05], "unit": "m/N",
     "description": "How far a spring between points that are two apart gives under one newton. Less makes leather, and more makes silk."},
    {"name": "tear", "type": "number", "unset": "Never", "range": [0.001, 1e6], "slider": [0.05, 2],
     "description": "A spring breaks permanently when it is longer than its rest length by this fraction."},
    {"name": "hold", "label": "Pinned", "type": "number", "default": 1, "range": [0, 1],
     "description": "The shape's pinned points move with the emitter while this is at least 0.5. Below that, they are released."},
    {"name": "pin_offset", "type": "vector3", "transform": "vector", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-2, 2], "unit": "m",
     "description": "Moves the pinned points along the emitter's own axes."},
    {"name": "substeps", "type": "integer", "default": 16, "range": [1, 64], "varies": false,
     "description": "How many parts each simulation step is divided into. Twice as many make the springs four times as stiff."}
  ]
} */
float compliance_of(Parameters self, uint kind) {
    return kind == SHEAR_SPRING ? self.shear : kind == BEND_SPRING ? self.bend : self.stretch;
}

bool tears(Parameters self, float span, float rest) {
    return self.has_tear && span > rest * (1.0 + self.tear);
}

// Tethers would keep the mesh from stretching or tearing as it should.
bool is_tethered(Parameters self) {
    return self.stretch == 0.0 && !self.has_tear;
}
