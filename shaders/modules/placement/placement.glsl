/* {
  "id": "placement",
  "stage": "placement",
  "description": "Where an emitter is. These are keys of the emitter itself.",
  "parameters": [
    {"name": "position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "Its place in the effect, or its offset from a parent particle."},
    {"name": "rotation", "type": "vector3", "default": [0, 0, 0], "range": [-36000, 36000],
     "slider": [-180, 180], "unit": "°",
     "description": "Turns the shape and the launch about X, then Y, then Z."},
    {"name": "scale", "type": "vector3", "default": [1, 1, 1], "range": [-1e6, 1e6],
     "slider": [0, 4], "description": "Stretches the shape. Speeds and sizes stay as written."},
    {"name": "path", "type": "path", "unset": "None",
     "description": "A line that it moves along, added to its position."},
    {"name": "travel", "type": "number", "default": {"curve": [[0, 0], [1, 1]]},
     "range": [-1e6, 1e6], "slider": [0, 1], "depends_on": "path",
     "description": "How far along the path it is, from 0 to 1."},
    {"name": "face_path", "type": "boolean", "default": false, "depends_on": "path",
     "description": "Points its +Y along the path."}
  ]
} */
Placement apply(Parameters self) {
    Pose pose = Pose(self.position, turn_of(self.rotation));
    if (self.has_path) {
        pose.position += place_on(self.path, self.travel);
        pose.turn = self.face_path ? then(pose.turn, turn_toward(heading_on(self.path, self.travel))) : pose.turn;
    }
    return Placement(pose, self.scale);
}
