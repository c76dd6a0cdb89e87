/* {
  "id": "placement",
  "stage": "placement",
  "description": "The emitter's transform. These are keys of the emitter itself.",
  "aliases": ["Transform", "Emitter position"],
  "parameters": [
    {"name": "bone", "label": "Attach to bone", "type": "bone", "unset": "None",
     "description": "A bone of the effect's character that the emitter moves and rotates with. Its position and rotation are then relative to the bone."},
    {"name": "position", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "The emitter's position in the effect or, for a sub-emitter, its offset from the parent particle."},
    {"name": "rotation", "type": "vector3", "transform": "rotation", "default": [0, 0, 0], "range": [-36000, 36000], "period": 360,
     "slider": [-180, 180], "unit": "°",
     "description": "Rotates the shape and the launch direction about X, then Y, then Z."},
    {"name": "scale", "type": "vector3", "default": [1, 1, 1], "range": [-1e6, 1e6],
     "slider": [0, 4],
     "description": "Scales the shape, but not the particles' speeds or sizes. A negative scale mirrors the launch direction too."},
    {"name": "scale_normals", "type": "boolean", "default": true, "depends_on": "scale",
     "description": "Launches particles along the scaled shape's normals. Otherwise they follow the normals of the unscaled shape."},
    {"name": "path", "type": "path", "transform": "vector", "unset": "None",
     "description": "A path that the emitter moves along. It is added to the emitter's position."},
    {"name": "travel", "label": "Path progress", "type": "number", "default": {"curve": [[0, 0], [1, 1]]},
     "range": [-1e6, 1e6], "period": 1, "slider": [0, 1], "depends_on": "path",
     "description": "How far along its path the emitter is, from 0 to 1."},
    {"name": "face_path", "type": "boolean", "default": false, "depends_on": "path",
     "description": "Points the emitter's +Y along its path."},
    {"name": "outer_rotation", "type": "vector3", "unset": "None", "range": [-36000, 36000], "slider": [-180, 180],
     "unit": "°", "varies": false,
     "description": "A second rotation of the shape and the launch direction, after `rotation`. A rotated group sets it where `rotation` varies."}
  ]
} */
Placement apply(Parameters self) {
    Pose pose = Pose(self.position, rotation_from_euler(self.rotation));
    if (self.has_outer_rotation) {
        pose.turn = concat_rotations(pose.turn, rotation_from_euler(self.outer_rotation));
    }
    if (self.has_path) {
        pose.position += place_on(self.path, self.travel);
        pose.turn = self.face_path
                            ? concat_rotations(pose.turn, rotation_from_up_to(path_tangent(self.path, self.travel)))
                            : pose.turn;
    }
    if (self.has_bone) {
        pose = from_pose_space(self.bone.pose, pose);
    }
    return Placement(pose, self.scale, self.scale_normals);
}
