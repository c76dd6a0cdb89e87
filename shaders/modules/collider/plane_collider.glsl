/* {
  "id": "plane_collider",
  "stage": "collider",
  "description": "Particles collide with an endless floor or wall, which is solid on its far side.",
  "aliases": ["Collision Planes", "Floor", "Ground collision", "Wall", "Bounce"],
  "outline": {"figure": "plane", "direction": "normal"},
  "parameters": [
    {"name": "position", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "Any point that lies on the plane."},
    {"name": "normal", "type": "vector3", "transform": "vector", "default": [0, 1, 0], "range": [-1e6, 1e6],
     "slider": [-1, 1],
     "description": "The direction from the plane toward its open side."},
    {"name": "bone", "label": "Attach to bone", "type": "bone", "unset": "None",
     "description": "A bone of the effect's character that the plane moves and rotates with. Its position and normal are then relative to the bone."}
  ]
} */
Pose place(Parameters self) {
    Pose pose = Pose(self.position, rotation_from_up_to(normalize_or_up(self.normal)));
    if (self.has_bone) {
        pose = from_pose_space(self.bone.pose, pose);
    }
    return pose;
}

Touch apply(Parameters self, Probe probe) {
    float fraction = clamp((probe.from.y - probe.radius) / max(probe.from.y - probe.to.y, 1e-12), 0.0, 1.0);
    vec3 at = mix(probe.from, probe.to, fraction);
    return probe.to.y < probe.radius ? Touch(fraction, vec3(at.x, probe.radius, at.z), UP, false) : NO_TOUCH;
}
