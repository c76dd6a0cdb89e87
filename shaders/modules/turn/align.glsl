/* {
  "id": "align",
  "stage": "turn",
  "description": "Points a particle's +Y along its velocity, for its mesh and the children that inherit its orientation.",
  "attributes": ["orientation"]
} */
void apply(Parameters self, inout Particle p, float dt) {
    if (dot(p.velocity, p.velocity) > 1e-6) {
        vec3 ahead = turned(reversed(p.orientation), normalize(p.velocity));
        p.orientation = then(turn_toward(ahead), p.orientation);
    }
}
