/* {
  "id": "avoid",
  "label": "Avoid colliders",
  "stage": "sense",
  "description": "Looks ahead for colliders, and steers particles past them. A collider that lies beside a particle's path is ignored.",
  "aliases": ["Obstacle avoidance", "Avoid Distance Field Surfaces"],
  "traits": ["needs_collider"],
  "parameters": [
    {"name": "weight", "type": "number", "default": 40, "range": [0, 1e6], "slider": [0, 100], "unit": "m/s²",
     "description": "How hard a particle turns away from something directly ahead."},
    {"name": "look_ahead", "type": "number", "default": 1, "range": [0.001, 100], "slider": [0.1, 4], "unit": "s",
     "description": "How long before it would hit a collider a particle begins to turn."},
    {"name": "clearance", "type": "number", "default": 0.25, "range": [0, 1e6], "slider": [0, 3], "unit": "m",
     "description": "The distance that a particle tries to keep from colliders."},
    {"name": "steepest", "label": "Max ground slope", "type": "number", "unset": "No ground", "range": [0, 90], "slider": [10, 60], "unit": "°",
     "description": "Slopes gentler than this count as ground to walk on, and are not avoided."}
  ]
} */
vec3 avoid_steering(Parameters self, vec3 velocity, Pose pose, Probe probe, Touch hit) {
    vec3 normal = rotate_by_quat(pose.turn, hit.normal);
    float facing = -dot(normalize_or_up(probe.to - probe.from), hit.normal);
    if (hit.share > 1.0 || facing <= 0.0 || (self.has_steepest && normal.y > cos(radians(self.steepest)))) {
        return vec3(0.0);
    }
    // Steer across the path, toward the nearer edge. A small random direction decides a head-on approach.
    vec3 ahead = normalize_or_up(velocity);
    vec3 lateral = normal + 1e-3 * tie_break_direction(self.random);
    lateral = normalize_or_up(lateral - ahead * dot(lateral, ahead));
    return (lateral + normal * facing * facing * (1.0 - hit.share)) * sqrt(1.0 - hit.share) *
           min(8.0 * facing, 1.0);
}

void apply(Parameters self, inout Particle p, inout NeighbourQuery query) {
    const float SAMPLE_STEPS = 0.25; // The collider's velocity is measured over this time, and assumed to be constant.
    vec3 steering = vec3(0.0);
#define RUN(values, index)                                                                                             \
    {                                                                                                                  \
        Pose pose = place(values(context_of(p)));                                                                      \
        vec3 from = to_pose_space(pose, p.position);                                                                   \
        vec3 closing = p.velocity - (place(values(context_of(aged(p, SAMPLE_STEPS)))).position - pose.position) *      \
                                        emitter.step_rate / SAMPLE_STEPS;                                              \
        Probe probe = Probe(from, to_pose_space(pose, p.position + closing * self.look_ahead), self.clearance, true,   \
                            p.instance);                                                                               \
        steering += avoid_steering(self, closing, pose, probe, apply(values(context_of(p)), probe));                   \
    }
    FOR_EACH_COLLIDER(RUN)
#undef RUN
    add_steering(p, self.weight * steering);
}
