/* {
  "id": "oriented",
  "label": "Oriented surface",
  "stage": "sense",
  "description": "Gives each particle a normal, its +Y, and pulls the particles into smooth surfaces, after Szeliski and Tonnesen. Draw them with the mesh builtin:disc.",
  "aliases": ["Oriented particles", "Surfels", "Membrane"],
  "attributes": ["orientation"],
  "sees": {"within": "spacing", "times": 2.2},
  "parameters": [
    {"name": "spacing", "type": "number", "default": 0.15, "range": [0.001, 1000], "slider": [0.02, 1], "unit": "m",
     "varies": false,
     "description": "The distance at which two particles neither push nor pull. They affect each other up to 2.2 times this distance."},
    {"name": "stiffness", "type": "number", "default": 150, "range": [0, 1e6], "slider": [0, 900], "unit": "/s²",
     "description": "Scales all of this module's forces."},
    {"name": "cohesion", "type": "number", "default": 0.3, "range": [0, 1],
     "description": "How hard two particles that are too far apart pull, relative to how hard two that are too near push."},
    {"name": "coplanarity", "type": "number", "default": 0.5, "range": [0, 2],
     "description": "Pulls a particle's neighbours into its plane."},
    {"name": "conormality", "type": "number", "default": 0.1, "range": [0, 2],
     "description": "Rotates neighbours to face the same way, which resists twisting."},
    {"name": "cocircularity", "type": "number", "default": 0.2, "range": [0, 2],
     "description": "Pulls neighbours onto one sphere, which evens out the curvature."},
    {"name": "turning", "label": "Turn rate", "type": "number", "default": 10, "range": [0, 1e6], "slider": [0, 60], "unit": "/s",
     "description": "How quickly a particle's normal follows the torque on it."},
    {"name": "damping", "type": "number", "default": 5, "range": [0, 1e6], "slider": [0, 30], "unit": "/s",
     "description": "How quickly a particle takes on its neighbours' velocity."}
  ]
} */
// With normals n and m, r in units of the spacing, s = |r| and w = e^(1 - s^2), the energy of a pair is a spacing
// potential plus w times
//     coplanarity * (dot(n, r)^2 + dot(m, r)^2) / 2 + conormality * |n - m|^2 + cocircularity * dot(n + m, r)^2.
void apply(Parameters self, inout Particle p, inout NeighbourQuery query) {
    p.orientation = normalized_rotation(p.orientation);
    float cutoff = query_radius / self.spacing;
    vec3 n = rotate_by_quat(p.orientation, UP);
    vec3 tie_break = tie_break_direction(self.random);
    vec3 force = vec3(0.0);
    vec3 normal_gradient = vec3(0.0); // The gradient of the energy with respect to n.
    vec4 drift = vec4(0.0);
    FOR_EACH_NEIGHBOUR(other, query) {
        vec3 m = load_body_stream(BODY_NORMAL, other.body).xyz;
        vec3 r = other.offset / self.spacing;
        float s = other.dist / self.spacing;
        float w = exp(1.0 - s * s);
        vec2 rise = vec2(dot(n, r), dot(m, r));
        float arc = rise.x + rise.y;
        float bending_energy = 0.5 * self.coplanarity * dot(rise, rise) + self.conormality * dot(n - m, n - m) +
                               self.cocircularity * arc * arc;
        float fade = (cutoff - s) / (cutoff - 1.0);
        float pull = (s - 1.0) * fade * fade * (s > 1.0 ? self.cohesion : 1.0);

        force += pull * (s > 0.0 ? r / s : tie_break) +
                 w * (self.coplanarity * (rise.x * n + rise.y * m) + 2.0 * self.cocircularity * arc * (n + m) -
                      2.0 * bending_energy * r);
        normal_gradient +=
            w * ((self.coplanarity * rise.x + 2.0 * self.cocircularity * arc) * r + 2.0 * self.conormality * (n - m));
        drift += w * vec4(velocity_of(other) - p.velocity, 1.0);
    }

    // Each rate is limited to what one step can resolve.
    float dt = 1.0 / emitter.step_rate;
    vec3 push = min(self.stiffness, 0.25 / (dt * dt)) * self.spacing * force;
    push *= min(0.25 * self.spacing / (dt * dt) / max(length(push), 1e-20), 1.0);
    add_steering(p, push + self.damping * drift.xyz / (1.0 + self.damping * dt * drift.w));
    float resistance = drift.w * (self.coplanarity + 2.0 * self.conormality + 2.0 * self.cocircularity);
    p.orientation = concat_rotations(p.orientation, rotation_from_vector(cross(normal_gradient, n) * self.turning * dt /
                                                                         (1.0 + self.turning * dt * resistance)));
}
