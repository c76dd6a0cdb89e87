/* {
  "id": "field",
  "description": "A 3D vector field, which is interpolated linearly between the centres of its cells.",
  "parameters": [
    {"name": "field", "label": "Vector field", "type": "asset", "use": "field", "default": "builtin:vortices",
     "description": "The vector field to use, as a .fga or .vf file."},
    {"name": "size", "type": "vector3", "transform": "size", "unset": "As in the file", "range": [0.0001, 1e6], "slider": [1, 16],
     "unit": "m",
     "description": "Stretches the field over a box of this size, centred on its position. The vectors themselves are not scaled."},
    {"name": "tile", "type": "boolean", "default": false,
     "description": "Repeats the field in every direction. Otherwise the field is zero outside its box."},
    {"name": "mirror", "type": "choice", "options": ["none", "x", "y", "z", "swap_yz"], "default": "none",
     "description": "Mirrors or swaps the field's axes, to correct a file from a tool that did not convert them."}
  ]
} */
#include "lib/math/pose.glsl"
#include "lib/tables/table.glsl"

vec3 mirrored(int mirror, vec3 v) {
    return mirror == FIELD_MIRROR_SWAP_YZ
               ? v.xzy
               : mix(v, -v, equal(ivec3(mirror), ivec3(FIELD_MIRROR_X, FIELD_MIRROR_Y, FIELD_MIRROR_Z)));
}

// The table holds one vector per texel, x fastest and z slowest.
vec3 field_at(FieldParameters self, Pose pose, vec3 position) {
    vec3 bounds_min = table_texel(self.field, 1).xyz;
    vec3 local = to_pose_space(pose, position);
    vec3 uvw = self.has_size
                   ? mirrored(self.mirror, local / self.size) + 0.5
                   : (mirrored(self.mirror, local) - bounds_min) / (table_texel(self.field, 2).xyz - bounds_min);
    if (!self.tile && !(uvw == clamp(uvw, 0.0, 1.0))) {
        return vec3(0.0);
    }
    ivec3 size = counts_of(self.field);
    vec3 at = (self.tile ? fract(uvw) : uvw) * vec3(size) - 0.5;
    vec3 u = fract(at);
    ivec3 low = clamp(ivec3(floor(at)), ivec3(-1), size - 1);
    ivec3 high = self.tile ? mix(low + 1, ivec3(0), equal(low + 1, size)) : min(low + 1, size - 1);
    low = self.tile ? mix(low, size - 1, lessThan(low, ivec3(0))) : max(low, 0);

    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 8; ++corner) {
        bvec3 upper = bvec3(corner & 1, corner & 2, corner & 4);
        ivec3 cell = mix(low, high, upper);
        vec3 weights = mix(1.0 - u, u, upper);
        sum += weights.x * weights.y * weights.z *
               table_texel(self.field, TABLE_HEADER + cell.x + size.x * (cell.y + size.y * cell.z)).xyz;
    }
    return rotate_by_quat(pose.turn, mirrored(self.mirror, sum));
}
