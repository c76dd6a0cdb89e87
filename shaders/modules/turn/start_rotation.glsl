/* {
  "id": "start_rotation",
  "stage": "turn",
  "description": "Rotates each particle once, when it spawns.",
  "aliases": ["Initial Mesh Orientation", "3D Start Rotation", "Sprite Rotation", "Initial angle", "Random orientation"],
  "parameters": [
    {"name": "angle", "type": "number", "unset": "None", "range": [-36000, 36000], "period": 360, "slider": [-180, 180], "unit": "°",
     "attributes": ["angle", "spin"],
     "description": "Rotates a sprite or a decal anticlockwise."},
    {"name": "rotation", "label": "3D rotation", "type": "vector3", "unset": "None", "range": [-36000, 36000], "period": 360,
     "slider": [-180, 180], "unit": "°", "attributes": ["orientation"],
     "description": "Rotates the particle about its own X, then Y, then Z. Its +Y starts out along its shape's normal."},
    {"name": "randomize", "label": "Random in 3D", "type": "boolean", "default": false, "attributes": ["orientation"],
     "description": "Gives each particle a random orientation, with all of them equally likely."}
  ]
} */
void apply(Parameters self, inout Particle p, float dt) {
    if (p.steps != 0.0 || dt != 0.0) {
        return;
    }
#ifdef PARTICLE_HAS_angle
    p.angle += self.angle;
#endif
#ifdef PARTICLE_HAS_orientation
    // This is Shoemake's uniform random rotation (1992).
    vec3 u = random4(self.random, 0u).xyz;
    vec4 random = vec4(unit_circle_point(u.x) * sqrt(1.0 - u.z), unit_circle_point(u.y) * sqrt(u.z));
    p.orientation = concat_rotations(rotation_from_euler(self.rotation), self.randomize ? random : p.orientation);
#endif
}
