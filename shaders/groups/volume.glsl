/* {
  "id": "volume",
  "description": "Every force, flow and motion module can be confined to a volume.",
  "outline": {"figure": "volume", "position": "volume_position", "rotation": "volume_rotation", "size": "volume_size"},
  "parameters": [
    {"name": "volume", "type": "choice", "options": ["everywhere", "sphere", "box", "cylinder"],
     "default": "everywhere", "description": "Where it acts. A cylinder stands along Y."},
    {"name": "volume_position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "depends_on": "volume", "description": "The volume's centre."},
    {"name": "volume_rotation", "type": "vector3", "default": [0, 0, 0], "range": [-36000, 36000],
     "slider": [-180, 180], "unit": "°", "depends_on": "volume", "description": "Turns it about X, then Y, then Z."},
    {"name": "volume_size", "type": "vector3", "default": [2, 2, 2], "range": [0.0001, 1e6],
     "slider": [0.1, 20], "unit": "m", "depends_on": "volume", "description": "Its full width along each axis."},
    {"name": "volume_fade", "type": "number", "default": 0, "range": [0, 1], "depends_on": "volume",
     "description": "The outer share of it over which the effect fades."},
    {"name": "volume_outside", "type": "boolean", "default": false, "depends_on": "volume",
     "description": "Acts everywhere except within it."}
  ]
} */
#include "lib/pose.glsl"

float share_within(VolumeParameters self, vec3 position) {
    if (self.volume == VOLUME_VOLUME_EVERYWHERE) {
        return 1.0;
    }
    vec3 at = abs(into(Pose(self.volume_position, turn_of(self.volume_rotation)), position)) * 2.0 / self.volume_size;
    float out_by = self.volume == VOLUME_VOLUME_SPHERE ? length(at)
                   : self.volume == VOLUME_VOLUME_BOX  ? max(at.x, max(at.y, at.z))
                                                       : max(length(at.xz), at.y);
    float share = smoothstep(0.0, max(self.volume_fade, 1e-9), 1.0 - out_by);
    return self.volume_outside ? 1.0 - share : share;
}
