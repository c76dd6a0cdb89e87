/* {
  "id": "grains",
  "label": "Grains (self-collision)",
  "stage": "constraint",
  "description": "Treats particles as balls of their own size, which collide with each other, pile up and come to rest.",
  "aliases": ["Particle Collision", "Granular", "Sand", "PBD", "Pile"],
  "traits": ["contacts"],
  "sees": {"times": 1.15},
  "parameters": [
    {"name": "friction", "type": "number", "default": 0.5, "range": [0, 10], "slider": [0, 1.5],
     "description": "Coulomb's coefficient of friction between two grains. More friction makes a steeper pile."},
    {"name": "bounce", "type": "number", "default": 0.2, "range": [0, 1],
     "description": "The fraction of their approach speed with which two grains separate."},
    {"name": "parting_speed", "label": "Max separation", "type": "number", "default": 2, "range": [0.001, 1e6], "slider": [0.2, 10], "unit": "m/s",
     "description": "The highest speed at which one overlap pushes two grains apart. A deep pile needs more, and a crowded spawn needs less."},
    {"name": "substeps", "type": "integer", "default": 6, "range": [1, 32], "varies": false,
     "description": "How many parts each simulation step is divided into. Deep piles and small, fast grains need more."},
    {"name": "iterations", "type": "integer", "default": 3, "range": [1, 8], "varies": false,
     "description": "How many times overlaps are corrected in each substep."}
  ]
} */
float grain_overlap(Body body, Body other, float dist) {
    return 0.5 * (body.size + other.size) - dist;
}

// Returns the number of grains that this one touches.
float evaluate_constraint(Parameters self, Body body) {
    float touching = 0.0;
    for (uint n = contact_count(body); n-- > 0u;) {
        Body other = contact_of(body, n);
        touching += float(grain_overlap(body, other, distance(body.position, other.position)) > 0.0);
    }
    return touching;
}

vec3 position_correction(Parameters self, Body body) {
    vec3 total = vec3(0.0);
    for (uint n = contact_count(body); n-- > 0u;) {
        Body other = contact_of(body, n);
        vec4 away = separation_of(body, other);
        vec3 travel = travel_of(body) - travel_of(other);
        float parted = dot(travel, away.xyz);
        float depth = min(grain_overlap(body, other, away.w), self.parting_speed * SUBSTEP_TIME - parted);
        if (depth > 0.0) {
            vec3 slide = travel - away.xyz * parted;
            // All of a grain's contacts are solved at once, so each is under-relaxed. Both grains use the same factor.
            float weight =
                mass_weight(body, other) * min(1.5 / max(max(body.constraint_value, other.constraint_value), 1.0), 1.0);
            total += weight * (away.xyz * depth + reduce_speed(slide, self.friction * depth) - slide);
        }
    }
    return total;
}

SubstepResult finish_substep(Parameters self, Body body) {
    float acceleration = length(load_body_stream(BODY_FORCE, body.index).xyz);
    vec3 delta_velocity = vec3(0.0);
    bool touches = false;
    for (uint n = contact_count(body); n-- > 0u;) {
        Body other = contact_of(body, n);
        vec4 away = separation_of(body, other);
        if (grain_overlap(body, other, away.w) > -0.01 * min(body.size, other.size)) {
            touches = true;
            float approach = dot(other.velocity - body.velocity, away.xyz);
            float parting = dot(travel_of(body) - travel_of(other), away.xyz) / SUBSTEP_TIME;
            // A bounce that lasts under a few steps would only jitter, and a grain that was not stopped has not yet
            // hit.
            if (approach > 4.0 * acceleration / emitter.step_rate && parting > -0.999 * approach) {
                delta_velocity += away.xyz * mass_weight(body, other) * max(self.bounce * approach - parting, 0.0);
            }
        }
    }
    // Static friction: a grain stays in place unless it moves by a good part of what the forces alone would move it.
    float static_limit = min(self.friction * 3.0, 0.95) * acceleration * SUBSTEP_TIME * SUBSTEP_TIME;
    return SubstepResult(delta_velocity, touches && length(travel_of(body)) < static_limit, 0.0);
}
