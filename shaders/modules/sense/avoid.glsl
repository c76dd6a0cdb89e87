/* {
  "id": "avoid",
  "stage": "sense",
  "description": "Looks ahead for the colliders, and steers past them. One that lies beside its path is left alone.",
  "parameters": [
    {"name": "weight", "type": "number", "default": 40, "range": [0, 1e6], "slider": [0, 100], "unit": "m/s²",
     "description": "How hard it turns from something just ahead."},
    {"name": "look_ahead", "type": "number", "default": 1, "range": [0.001, 100], "slider": [0.1, 4], "unit": "s",
     "description": "How long before it would hit that it begins to turn."},
    {"name": "clearance", "type": "number", "default": 0.25, "range": [0, 1e6], "slider": [0, 3], "unit": "m",
     "description": "How wide a berth it gives."},
    {"name": "steepest", "type": "number", "unset": "No ground", "range": [0, 90], "slider": [10, 60], "unit": "°",
     "description": "Slopes gentler than this are ground to walk on, and are not avoided."}
  ]
} */
vec3 avoid_turn(Parameters self, vec3 velocity, Pose pose, Probe probe, Touch touch) {
    vec3 normal = turned(pose.turn, touch.normal);
    float facing = -dot(direction_or_up(probe.to - probe.from), touch.normal);
    if (touch.share > 1.0 || facing <= 0.0 || (self.has_steepest && normal.y > cos(radians(self.steepest)))) {
        return vec3(0.0);
    }
    // Across its path, toward the nearer edge. Head on, it must choose.
    vec3 ahead = direction_or_up(velocity);
    vec3 aside = normal + 1e-3 * any_way(self.random);
    aside = direction_or_up(aside - ahead * dot(aside, ahead));
    return (aside + normal * facing * facing * (1.0 - touch.share)) * sqrt(1.0 - touch.share) * min(8.0 * facing, 1.0);
}

void apply(Parameters self, inout Particle p, inout Search search) {
    const float MOMENT = 0.25; // In steps. A collider is taken to keep the velocity that it has.
    vec3 turn = vec3(0.0);
#define RUN(values, index)                                                                         \
    {                                                                                              \
        Pose pose = place(values(draw_of(p)));                                                     \
        vec3 from = into(pose, p.position);                                                        \
        vec3 closing = p.velocity - (place(values(draw_of(aged(p, MOMENT)))).position - pose.position) * emitter.step_rate / MOMENT; \
        Probe probe = Probe(from, into(pose, p.position + closing * self.look_ahead), self.clearance, true, p.instance); \
        turn += avoid_turn(self, closing, pose, probe, apply(values(draw_of(p)), probe));          \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    desire(p, self.weight * turn);
}
