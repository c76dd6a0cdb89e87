/* {
  "id": "flock",
  "stage": "sense",
  "description": "Steers each particle by the neighbours that it sees, after Reynolds. Its limits also govern avoid, seek, flee and bounds.",
  "sees": {"within": "radius"},
  "parameters": [
    {"name": "radius", "type": "number", "default": 2, "range": [0.0001, 1e6], "slider": [0.1, 10], "unit": "m",
     "varies": false, "description": "How far it sees."},
    {"name": "field_of_view", "type": "number", "default": 270, "range": [0, 360], "unit": "°",
     "description": "The whole angle that it sees, about its velocity."},
    {"name": "separation", "type": "number", "default": 12, "range": [0, 1e6], "slider": [0, 300], "unit": "m/s²",
     "description": "Times the mean of the ways away from each, which count for less the further they are. A large flock needs hundreds."},
    {"name": "alignment", "type": "number", "default": 4, "range": [0, 1e6], "slider": [0, 10], "unit": "/s",
     "description": "Times their mean velocity less its own."},
    {"name": "cohesion", "type": "number", "default": 2, "range": [0, 1e6], "slider": [0, 10], "unit": "/s²",
     "description": "Times the mean offset to them."},
    {"name": "min_speed", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 20], "unit": "m/s",
     "description": "It is never slower."},
    {"name": "max_speed", "type": "number", "default": 4, "range": [0, 1e6], "slider": [0, 20], "unit": "m/s",
     "description": "It is never faster."},
    {"name": "max_acceleration", "type": "number", "default": 15, "range": [0, 1e6], "slider": [0, 60], "unit": "m/s²",
     "description": "The budget for all of its desires."},
    {"name": "combine", "type": "choice", "options": ["weighted", "priority"], "default": "weighted",
     "description": "Adds all desires and caps the sum, or grants them in the modules' order until the budget is spent."}
  ]
} */
void apply(Parameters self, inout Particle p, inout Search search) {
    float speed = length(p.velocity);
    float edge = self.field_of_view >= 360.0 ? -2.0 : cos(radians(0.5 * self.field_of_view));
    vec3 tie = any_way(self.random);
    vec3 away = vec3(0.0);
    vec3 velocities = vec3(0.0);
    vec3 offsets = vec3(0.0);
    float seen = 0.0;
    FOR_EACH_NEIGHBOUR(other, search) {
        if (dot(other.offset, p.velocity) >= edge * other.apart * speed) {
            away += other.weight * (other.apart > 0.0 ? other.offset * (1.0 / self.radius - 1.0 / other.apart) : tie);
            velocities += other.weight * velocity_of(other);
            offsets += other.weight * other.offset;
            seen += other.weight;
        }
    }
    if (seen > 0.0) {
        desire(p, self.separation * away / seen);
        desire(p, self.alignment * (velocities / seen - p.velocity));
        desire(p, self.cohesion * offsets / seen);
    }
}

// The share of a desire that the budget allows, once `spent` has gone to earlier ones.
float granted(Parameters self, float spent, float wanted) {
    return self.combine == FLOCK_COMBINE_PRIORITY ? clamp((self.max_acceleration - spent) / max(wanted, 1e-20), 0.0, 1.0) : 1.0;
}

vec3 within_budget(Parameters self, vec3 desires) {
    return desires * min(self.max_acceleration / max(length(desires), 1e-20), 1.0);
}

vec3 paced(Parameters self, vec3 velocity) {
    float speed = length(velocity);
    float allowed = min(max(speed, self.min_speed), self.max_speed);
    return speed > 1e-9 ? velocity * (allowed / speed) : any_way(self.random) * allowed;
}
