/* {
  "id": "kill_volume",
  "stage": "extinction",
  "description": "Ends a particle that is within a volume, or outside it, after a step. A collider that kills also catches those that cross within one.",
  "groups": ["pose"],
  "outline": "shape",
  "parameters": [
    {"name": "shape", "type": "choice", "options": ["sphere", "box", "cylinder"],
     "default": "sphere", "description": "A cylinder stands along Y."},
    {"name": "size", "type": "vector3", "default": [2, 2, 2], "range": [0.0001, 1e6],
     "slider": [0.1, 20], "unit": "m", "description": "Its full width along each axis."},
    {"name": "outside", "type": "boolean", "default": false,
     "description": "Ends those that are not within it."}
  ]
} */
#include "groups/volume.glsl"

bool apply(Parameters self, Particle p, float dt) {
    VolumeParameters volume = VolumeParameters(VOLUME_VOLUME_SPHERE + self.shape, self.pose.position,
                                               self.pose.rotation, self.size, 0.0, self.outside);
    return share_within(volume, p.position) > 0.5;
}
