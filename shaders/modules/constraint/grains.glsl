/* {
  "id": "grains",
  "stage": "constraint",
  "description": "Makes particles balls of their size, which collide with each other, pile up and come to rest.",
  "sees": {"times": 1.15},
  "parameters": [
    {"name": "friction", "type": "number", "default": 0.5, "range": [0, 10], "slider": [0, 1.5],
     "description": "Coulomb's coefficient between two of them. More makes a steeper pile."},
    {"name": "bounce", "type": "number", "default": 0.2, "range": [0, 1],
     "description": "The share of their approach speed that two part with."},
    {"name": "parting_speed", "type": "number", "default": 2, "range": [0.001, 1e6], "slider": [0.2, 10], "unit": "m/s",
     "description": "The fastest that one overlap pushes two apart. A deep pile needs more, and a crowded birth less."},
    {"name": "substeps", "type": "integer", "default": 6, "range": [1, 32], "varies": false,
     "description": "Parts of a step. Deep piles and small, fast grains need more."},
    {"name": "iterations", "type": "integer", "default": 3, "range": [1, 8], "varies": false,
     "description": "Corrections in each part."}
  ]
} */
float grain_overlap(Body me, Body other, float apart) {
    return 0.5 * (me.size + other.size) - apart;
}

// How many it touches.
float measure(Parameters self, Body me) {
    float touching = 0.0;
    for (uint n = contact_count(me); n-- > 0u;) {
        Body other = contact_of(me, n);
        touching += float(grain_overlap(me, other, distance(me.place, other.place)) > 0.0);
    }
    return touching;
}

vec3 correction(Parameters self, Body me) {
    vec3 total = vec3(0.0);
    for (uint n = contact_count(me); n-- > 0u;) {
        Body other = contact_of(me, n);
        vec4 away = away_from(me, other);
        vec3 travel = travel_of(me) - travel_of(other);
        float parted = dot(travel, away.xyz);
        float depth = min(grain_overlap(me, other, away.w), self.parting_speed * SUBSTEP_TIME - parted);
        if (depth > 0.0) {
            vec3 slide = travel - away.xyz * parted;
            // All of a grain's contacts act at once, so each must do less. Both ends scale it alike.
            float share = share_of(me, other) * min(1.5 / max(max(me.measure, other.measure), 1.0), 1.0);
            total += share * (away.xyz * depth + slowed(slide, self.friction * depth) - slide);
        }
    }
    return total;
}

Ending ending(Parameters self, Body me) {
    float pull = length(body_plane(BODY_PULL, me.number).xyz);
    vec3 kick = vec3(0.0);
    bool touches = false;
    for (uint n = contact_count(me); n-- > 0u;) {
        Body other = contact_of(me, n);
        vec4 away = away_from(me, other);
        if (grain_overlap(me, other, away.w) > -0.01 * min(me.size, other.size)) {
            touches = true;
            float approach = dot(other.velocity - me.velocity, away.xyz);
            float parting = dot(travel_of(me) - travel_of(other), away.xyz) / SUBSTEP_TIME;
            // A hop of under a few steps would only shiver, and one that was not stopped has not yet hit.
            if (approach > 4.0 * pull / emitter.step_rate && parting > -0.999 * approach) {
                kick += away.xyz * share_of(me, other) * max(self.bounce * approach - parting, 0.0);
            }
        }
    }
    // Static friction: it stays put unless it moves by a good part of what the forces alone would move it.
    float grip = min(self.friction * 3.0, 0.95) * pull * SUBSTEP_TIME * SUBSTEP_TIME;
    return Ending(kick, touches && length(travel_of(me)) < grip, 0.0);
}
