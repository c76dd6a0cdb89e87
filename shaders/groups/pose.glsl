/* {
  "id": "pose",
  "description": "Where a collider or a field is.",
  "parameters": [
    {"name": "position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "description": "Its centre, or an asset's origin."},
    {"name": "rotation", "type": "vector3", "default": [0, 0, 0], "range": [-36000, 36000],
     "slider": [-180, 180], "unit": "°", "description": "Turns it about X, then Y, then Z."}
  ]
} */
#include "lib/pose.glsl"

Pose pose_of(PoseParameters self) {
    return Pose(self.position, turn_of(self.rotation));
}
