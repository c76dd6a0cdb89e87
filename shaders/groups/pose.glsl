/* {
  "id": "pose",
  "description": "The position and rotation of a collider or a field.",
  "parameters": [
    {"name": "bone", "label": "Attach to bone", "type": "bone", "unset": "None",
     "description": "A bone of the effect's character that it moves and rotates with. Its position and rotation are then relative to the bone."},
    {"name": "position", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "The position of the shape's centre, or of the asset's origin."},
    {"name": "rotation", "type": "vector3", "transform": "rotation", "default": [0, 0, 0], "range": [-36000, 36000], "period": 360,
     "slider": [-180, 180], "unit": "°",
     "description": "Rotates the shape or asset about X, then Y, then Z."}
  ]
} */
#include "lib/math/pose.glsl"

Pose pose_of(PoseParameters self) {
    Pose pose = Pose(self.position, rotation_from_euler(self.rotation));
    if (self.has_bone) {
        pose = from_pose_space(self.bone.pose, pose);
    }
    return pose;
}
