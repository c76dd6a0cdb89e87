/* {
  "id": "align",
  "label": "Align to velocity",
  "stage": "turn",
  "description": "Points a particle's +Y along its velocity. This rotates its mesh, and the sub-emitters that inherit its orientation.",
  "aliases": ["Orient Mesh to Vector", "Align Y", "Align to Direction", "Face velocity"],
  "attributes": ["orientation"]
} */
void apply(Parameters self, inout Particle p, float dt) {
    if (dot(p.velocity, p.velocity) > 1e-6) {
        vec3 ahead = rotate_by_quat(inverse_rotation(p.orientation), normalize(p.velocity));
        p.orientation = concat_rotations(rotation_from_up_to(ahead), p.orientation);
    }
}
