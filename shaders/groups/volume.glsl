/* {
  "id": "volume",
  "description": "Every force, flow and motion module can be confined to a volume.",
  "outline": {"figure": "volume", "position": "volume_position", "rotation": "volume_rotation", "size": "volume_size"},
  "parameters": [
    {"name": "volume", "type": "choice", "options": ["everywhere", "sphere", "box", "cylinder"],
     "default": "everywhere",
     "description": "Confines the module to a volume of this shape. A cylinder stands along Y."},
    {"name": "volume_position", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "depends_on": "volume",
     "description": "The position of the volume's centre."},
    {"name": "volume_rotation", "type": "vector3", "transform": "rotation", "default": [0, 0, 0], "range": [-36000, 36000], "period": 360,
     "slider": [-180, 180], "unit": "°", "depends_on": "volume",
     "description": "Rotates the volume about X, then Y, then Z."},
    {"name": "volume_size", "type": "vector3", "default": [2, 2, 2], "range": [0.0001, 1e6],
     "slider": [0.1, 20], "unit": "m", "depends_on": "volume",
     "description": "The volume's full width along each axis."},
    {"name": "volume_fade", "label": "Volume falloff", "type": "number", "default": 0, "range": [0, 1], "depends_on": "volume",
     "description": "The outer fraction of the volume over which the module fades out."},
    {"name": "volume_outside", "label": "Invert volume", "type": "boolean", "default": false, "depends_on": "volume",
     "description": "Makes the module act everywhere except inside the volume."}
  ]
} */
#include "lib/math/pose.glsl"

float volume_weight(VolumeParameters self, vec3 position) {
    if (self.volume == VOLUME_VOLUME_EVERYWHERE) {
        return 1.0;
    }
    vec3 at = abs(to_pose_space(Pose(self.volume_position, rotation_from_euler(self.volume_rotation)), position)) *
              2.0 / self.volume_size;
    float scaled_distance = self.volume == VOLUME_VOLUME_SPHERE ? length(at)
                            : self.volume == VOLUME_VOLUME_BOX  ? max(at.x, max(at.y, at.z))
                                                                : max(length(at.xz), at.y);
    float weight = smoothstep(0.0, max(self.volume_fade, 1e-9), 1.0 - scaled_distance);
    return self.volume_outside ? 1.0 - weight : weight;
}
