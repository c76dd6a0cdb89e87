/* {
  "id": "oriented",
  "stage": "sense",
  "description": "Gives each particle a normal, its +Y, and draws them into smooth sheets, after Szeliski and Tonnesen. Draw them as builtin:disc.",
  "attributes": ["orientation"],
  "sees": {"within": "spacing", "times": 2.2},
  "parameters": [
    {"name": "spacing", "type": "number", "default": 0.15, "range": [0.001, 1000], "slider": [0.02, 1], "unit": "m",
     "varies": false, "description": "The distance at which two neither push nor pull. They feel each other to 2.2 times this."},
    {"name": "stiffness", "type": "number", "default": 150, "range": [0, 1e6], "slider": [0, 900], "unit": "/s²",
     "description": "Scales all of its forces."},
    {"name": "cohesion", "type": "number", "default": 0.3, "range": [0, 1],
     "description": "How hard two that are too far apart pull, beside how hard two that are too near push."},
    {"name": "coplanarity", "type": "number", "default": 0.5, "range": [0, 2],
     "description": "Draws neighbours into its plane."},
    {"name": "conormality", "type": "number", "default": 0.1, "range": [0, 2],
     "description": "Turns neighbours to face the same way, which resists twisting."},
    {"name": "cocircularity", "type": "number", "default": 0.2, "range": [0, 2],
     "description": "Draws neighbours onto one sphere, which evens the curvature."},
    {"name": "turning", "type": "number", "default": 10, "range": [0, 1e6], "slider": [0, 60], "unit": "/s",
     "description": "How fast a normal follows its torque."},
    {"name": "damping", "type": "number", "default": 5, "range": [0, 1e6], "slider": [0, 30], "unit": "/s",
     "description": "How fast it takes its neighbours' velocity."}
  ]
} */
// With r in spacings, s = |r| and w = e^(1 - s²), a pair's energy is a spacing potential plus w times
//     coplanarity × ((n·r)² + (m·r)²) / 2 + conormality × |n - m|² + cocircularity × ((n + m)·r)².
void apply(Parameters self, inout Particle p, inout Search search) {
    p.orientation = turn_or_none(p.orientation);
    float reach = grid_reach / self.spacing;
    vec3 n = turned(p.orientation, UP);
    vec3 tie = any_way(self.random);
    vec3 force = vec3(0.0);
    vec3 lean = vec3(0.0); // The energy's gradient in n.
    vec4 drift = vec4(0.0);
    FOR_EACH_NEIGHBOUR(other, search) {
        vec3 m = body_plane(BODY_NORMAL, other.body).xyz;
        vec3 r = other.offset / self.spacing;
        float s = other.apart / self.spacing;
        float w = exp(1.0 - s * s);
        vec2 rise = vec2(dot(n, r), dot(m, r));
        float arc = rise.x + rise.y;
        float bent = 0.5 * self.coplanarity * dot(rise, rise) + self.conormality * dot(n - m, n - m) + self.cocircularity * arc * arc;
        float fade = (reach - s) / (reach - 1.0);
        float pull = (s - 1.0) * fade * fade * (s > 1.0 ? self.cohesion : 1.0);

        force += pull * (s > 0.0 ? r / s : tie) +
                 w * (self.coplanarity * (rise.x * n + rise.y * m) + 2.0 * self.cocircularity * arc * (n + m) - 2.0 * bent * r);
        lean += w * ((self.coplanarity * rise.x + 2.0 * self.cocircularity * arc) * r + 2.0 * self.conormality * (n - m));
        drift += w * vec4(velocity_of(other) - p.velocity, 1.0);
    }

    // Each rate is held to what one step can follow.
    float dt = 1.0 / emitter.step_rate;
    vec3 push = min(self.stiffness, 0.25 / (dt * dt)) * self.spacing * force;
    push *= min(0.25 * self.spacing / (dt * dt) / max(length(push), 1e-20), 1.0);
    desire(p, push + self.damping * drift.xyz / (1.0 + self.damping * dt * drift.w));
    float resistance = drift.w * (self.coplanarity + 2.0 * self.conormality + 2.0 * self.cocircularity);
    p.orientation = then(p.orientation, turn_by(cross(lean, n) * self.turning * dt / (1.0 + self.turning * dt * resistance)));
}
