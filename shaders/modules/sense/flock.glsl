/* {
  "id": "flock",
  "stage": "sense",
  "description": "Steers each particle by the neighbours that it sees, after Reynolds. Its limits also apply to the avoid, seek, flee and bounds modules.",
  "aliases": ["Boids", "Swarm", "School", "Flocking"],
  "sees": {"within": "radius"},
  "parameters": [
    {"name": "radius", "type": "number", "default": 2, "range": [0.0001, 1e6], "slider": [0.1, 10], "unit": "m",
     "varies": false,
     "description": "How far each particle sees."},
    {"name": "field_of_view", "type": "number", "default": 270, "range": [0, 360], "unit": "°",
     "description": "The whole angle that each particle sees, centred on its velocity."},
    {"name": "separation", "type": "number", "default": 12, "range": [0, 1e6], "slider": [0, 300], "unit": "m/s²",
     "description": "Steers away from neighbours. It multiplies the mean direction away from them, in which further ones count for less. A large flock needs hundreds."},
    {"name": "alignment", "type": "number", "default": 4, "range": [0, 1e6], "slider": [0, 10], "unit": "/s",
     "description": "Matches the neighbours' heading. It multiplies their mean velocity minus the particle's own."},
    {"name": "cohesion", "type": "number", "default": 2, "range": [0, 1e6], "slider": [0, 10], "unit": "/s²",
     "description": "Steers toward the neighbours. It multiplies the mean offset to them."},
    {"name": "min_speed", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 20], "unit": "m/s",
     "description": "A particle never moves slower than this."},
    {"name": "max_speed", "type": "number", "default": 4, "range": [0, 1e6], "slider": [0, 20], "unit": "m/s",
     "description": "A particle never moves faster than this."},
    {"name": "max_acceleration", "type": "number", "default": 15, "range": [0, 1e6], "slider": [0, 60], "unit": "m/s²",
     "description": "The limit on the acceleration from all steering modules together."},
    {"name": "combine", "type": "choice", "options": ["weighted", "priority"], "default": "weighted",
     "description": "Weighted adds up all steering and limits the sum. Priority applies it in the modules' order until the max acceleration is used up."}
  ]
} */
void apply(Parameters self, inout Particle p, inout NeighbourQuery query) {
    float speed = length(p.velocity);
    float edge = self.field_of_view >= 360.0 ? -2.0 : cos(radians(0.5 * self.field_of_view));
    vec3 tie_break = tie_break_direction(self.random);
    vec3 away = vec3(0.0);
    vec3 velocities = vec3(0.0);
    vec3 offsets = vec3(0.0);
    float visible_count = 0.0;
    FOR_EACH_NEIGHBOUR(other, query) {
        if (dot(other.offset, p.velocity) >= edge * other.dist * speed) {
            away +=
                other.weight * (other.dist > 0.0 ? other.offset * (1.0 / self.radius - 1.0 / other.dist) : tie_break);
            velocities += other.weight * velocity_of(other);
            offsets += other.weight * other.offset;
            visible_count += other.weight;
        }
    }
    if (visible_count > 0.0) {
        add_steering(p, self.separation * away / visible_count);
        add_steering(p, self.alignment * (velocities / visible_count - p.velocity));
        add_steering(p, self.cohesion * offsets / visible_count);
    }
}

// Returns the fraction of a steering force that the budget allows, after `spent` has gone to earlier ones.
float steering_allowance(Parameters self, float spent, float wanted) {
    return self.combine == FLOCK_COMBINE_PRIORITY
               ? clamp((self.max_acceleration - spent) / max(wanted, 1e-20), 0.0, 1.0)
               : 1.0;
}

vec3 limit_steering(Parameters self, vec3 steering) {
    return steering * min(self.max_acceleration / max(length(steering), 1e-20), 1.0);
}

vec3 limit_speed(Parameters self, vec3 velocity) {
    float speed = length(velocity);
    float allowed = min(max(speed, self.min_speed), self.max_speed);
    return speed > 1e-9 ? velocity * (allowed / speed) : tie_break_direction(self.random) * allowed;
}
