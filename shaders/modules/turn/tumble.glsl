/* {
  "id": "tumble",
  "stage": "turn",
  "description": "Rotates a particle in 3D, together with its mesh and the sub-emitters that inherit its orientation.",
  "aliases": ["Mesh Rotation Rate", "3D rotation", "Update Mesh Orientation"],
  "attributes": ["orientation", "tumbling"],
  "parameters": [
    {"name": "rate", "type": "vector3", "default": [0, 0, 180], "range": [-1e6, 1e6],
     "slider": [-720, 720], "unit": "°/s",
     "description": "How fast each particle rotates about each of the effect's axes."}
  ]
} */
void apply(Parameters self, inout Particle p, float dt) {
    p.orientation = concat_rotations(p.orientation, rotation_from_vector(radians(self.rate) * dt));
    p.tumbling += dt > 0.0 ? radians(self.rate) : vec3(0.0);
}
