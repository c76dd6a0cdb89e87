/* {
  "id": "field",
  "description": "A 3D vector field, read with linear blending between the centres of its cells.",
  "parameters": [
    {"name": "field", "type": "asset", "use": "field", "default": "builtin:vortices",
     "description": "A .fga or .vf file."},
    {"name": "size", "type": "vector3", "unset": "As in the file", "range": [0.0001, 1e6], "slider": [1, 16],
     "unit": "m", "description": "Stretches the field over a box of this size about its position. The vectors stay as they are."},
    {"name": "tile", "type": "boolean", "default": false,
     "description": "Repeats it in every direction. Otherwise it is zero outside its box."},
    {"name": "mirror", "type": "choice", "options": ["none", "x", "y", "z", "swap_yz"], "default": "none",
     "description": "Mends a field from a tool that did not convert its axes."}
  ]
} */
#include "lib/pose.glsl"
#include "lib/tables/table.glsl"

vec3 mirrored(int mirror, vec3 v) {
    return mirror == FIELD_MIRROR_SWAP_YZ
               ? v.xzy
               : mix(v, -v, equal(ivec3(mirror), ivec3(FIELD_MIRROR_X, FIELD_MIRROR_Y, FIELD_MIRROR_Z)));
}

// The table holds one vector a texel, x fastest and z slowest.
vec3 field_at(FieldParameters self, Pose pose, vec3 position) {
    vec3 least = table_texel(self.field, 1).xyz;
    vec3 local = into(pose, position);
    vec3 share = self.has_size ? mirrored(self.mirror, local / self.size) + 0.5
                               : (mirrored(self.mirror, local) - least) / (table_texel(self.field, 2).xyz - least);
    if (!self.tile && !(share == clamp(share, 0.0, 1.0))) {
        return vec3(0.0);
    }
    ivec3 size = counts_of(self.field);
    vec3 at = (self.tile ? fract(share) : share) * vec3(size) - 0.5;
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
    return turned(pose.turn, mirrored(self.mirror, sum));
}
