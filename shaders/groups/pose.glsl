/* {
  "id": "pose",
  "description": "The position and rotation of a collider or a field.",
  "parameters": [
    {"name": "position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "The position of the shape's centre, or of the asset's origin."},
    {"name": "rotation", "type": "vector3", "default": [0, 0, 0], "range": [-36000, 36000], "period": 360,
     "slider": [-180, 180], "unit": "°",
     "description": "Rotates the shape or asset about X, then Y, then Z."}
  ]
} */
#include "lib/math/pose.glsl"

Pose pose_of(PoseParameters self) {
    return Pose(self.position, rotation_from_euler(self.rotation));
}
