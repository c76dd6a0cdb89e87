/* {
  "id": "liquid",
  "stage": "constraint",
  "description": "Makes particles a liquid that keeps its volume. Heavier ones sink. Draw it with liquid_surface.",
  "attributes": ["density"],
  "sees": {"within": "spacing", "times": 2},
  "parameters": [
    {"name": "spacing", "type": "number", "default": 0.1, "range": [0.001, 1000], "slider": [0.02, 0.5], "unit": "m",
     "varies": false, "description": "Each particle fills a cube this wide, so the density at rest is its mass over that cube."},
    {"name": "viscosity", "type": "number", "default": 6, "range": [0, 1e6], "slider": [0, 500], "unit": "/s",
     "description": "How fast a particle takes its neighbours' velocity. Water has a few, and honey hundreds."},
    {"name": "cohesion", "type": "number", "default": 2, "range": [0, 1e4], "slider": [0, 60], "unit": "m/s²",
     "description": "Draws the surface inward, into drops and strings."},
    {"name": "parting_speed", "type": "number", "default": 4, "range": [0.001, 1e6], "slider": [0.2, 10], "unit": "m/s",
     "description": "About the most speed that pressure can give in one substep. A crowded birth bursts less with less."},
    {"name": "substeps", "type": "integer", "default": 3, "range": [1, 32], "varies": false,
     "description": "Parts of a step. Liquid that is many particles deep needs more."},
    {"name": "iterations", "type": "integer", "default": 3, "range": [1, 8], "varies": false,
     "description": "Corrections in each part."}
  ]
} */
// Position based fluids, after Macklin and Müller (2013). Densities are shares of that at rest.
float liquid_share(Parameters self, float apart) {
    return smoothing(apart, 2.0 * self.spacing) * self.spacing * self.spacing * self.spacing;
}

// Of the spiky kernel, which does not flatten as two particles meet.
vec3 liquid_gradient(Parameters self, Body me, Body other) {
    vec4 away = away_from(me, other);
    float inside = max(1.0 - away.w / (2.0 * self.spacing), 0.0);
    return away.xyz * (-45.0 / (16.0 * PI * self.spacing) * inside * inside);
}

float liquid_walls(Body me) {
    vec4 walls = body_plane(BODY_WALLS, me.number);
    return max(walls.w + dot(walls.xyz, travel_of(me)), 0.0);
}

// Its multiplier, which is never positive: it pushes, and does not pull.
float measure(Parameters self, Body me) {
    float density = liquid_share(self, 0.0) + liquid_walls(me);
    vec3 own = body_plane(BODY_WALLS, me.number).xyz;
    float response = 0.0;
    for (uint n = contact_count(me); n-- > 0u;) {
        Body other = contact_of(me, n);
        vec3 gradient = liquid_gradient(self, me, other);
        density += liquid_share(self, distance(me.place, other.place));
        own += gradient;
        response += other.lightness * dot(gradient, gradient);
    }
    // Every particle corrects at once, so each does only a part.
    const float RELAXATION = 0.5;
    float excess = clamp(density - 1.0, 0.0, 0.25 * self.parting_speed * SUBSTEP_TIME / self.spacing);
    return -RELAXATION * excess / max(response + me.lightness * dot(own, own), 1e-20);
}

vec3 correction(Parameters self, Body me) {
    vec3 push = me.measure * body_plane(BODY_WALLS, me.number).xyz;
    for (uint n = contact_count(me); n-- > 0u;) {
        Body other = contact_of(me, n);
        push += (me.measure + other.measure) * liquid_gradient(self, me, other);
    }
    return push * me.lightness;
}

Ending ending(Parameters self, Body me) {
    float blend = 1.0 - exp(-self.viscosity * SUBSTEP_TIME);
    Ending end = Ending(vec3(0.0), false, liquid_share(self, 0.0) + liquid_walls(me));
    for (uint n = contact_count(me); n-- > 0u;) {
        Body other = contact_of(me, n);
        vec3 offset = other.place - me.place;
        float share = liquid_share(self, length(offset));
        end.density += share;
        // Where a crowd is far too dense, the weights would add up to more than one.
        float weight = 2.0 * share_of(me, other) * share * min(float(MOST_CONTACTS) / 1.5 / float(max(contact_count(me), contact_count(other))), 1.0);
        end.kick += weight * (blend * (travel_of(other) - travel_of(me)) / SUBSTEP_TIME + self.cohesion * SUBSTEP_TIME * 4.0 * offset / self.spacing);
    }
    end.density /= self.spacing * self.spacing * self.spacing;
    return end;
}
