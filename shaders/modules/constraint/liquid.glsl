/* {
  "id": "liquid",
  "stage": "constraint",
  "description": "Makes the particles a liquid that keeps its volume, in which heavier particles sink. Draw it with the liquid surface renderer.",
  "aliases": ["Fluid", "Water", "SPH", "PBF", "Niagara Fluids"],
  "traits": ["contacts", "liquid", "measures_density"],
  "attributes": ["density"],
  "sees": {"within": "spacing", "times": 2},
  "parameters": [
    {"name": "spacing", "type": "number", "default": 0.1, "range": [0.001, 1000], "slider": [0.02, 0.5], "unit": "m",
     "varies": false,
     "description": "Each particle fills a cube of this width, so the rest density is a particle's mass over that cube's volume."},
    {"name": "viscosity", "type": "number", "default": 6, "range": [0, 1e6], "slider": [0, 500], "unit": "/s",
     "description": "How quickly a particle takes on its neighbours' velocity. Use a few for water, and hundreds for honey."},
    {"name": "cohesion", "label": "Surface tension", "type": "number", "default": 2, "range": [0, 1e4], "slider": [0, 60], "unit": "m/s²",
     "description": "Pulls the liquid's surface inward, which forms drops and strings."},
    {"name": "parting_speed", "label": "Max separation", "type": "number", "default": 4, "range": [0.001, 1e6], "slider": [0.2, 10], "unit": "m/s",
     "description": "Roughly the most speed that pressure can add in one substep. A lower value makes a crowded spawn burst apart less."},
    {"name": "substeps", "type": "integer", "default": 3, "range": [1, 32], "varies": false,
     "description": "How many parts each simulation step is divided into. Liquid that is many particles deep needs more."},
    {"name": "iterations", "type": "integer", "default": 3, "range": [1, 8], "varies": false,
     "description": "How many times the pressure is corrected in each substep."}
  ]
} */
// Position based fluids, after Macklin and Mueller (2013). Densities are relative to the rest density.
float liquid_kernel(Parameters self, float dist) {
    return poly6_kernel(dist, 2.0 * self.spacing) * self.spacing * self.spacing * self.spacing;
}

// Returns the gradient of the spiky kernel, which does not vanish as two particles meet.
vec3 liquid_gradient(Parameters self, Body body, Body other) {
    vec4 away = separation_of(body, other);
    float inside = max(1.0 - away.w / (2.0 * self.spacing), 0.0);
    return away.xyz * (-45.0 / (16.0 * PI * self.spacing) * inside * inside);
}

float liquid_boundary(Body body) {
    vec4 boundary = load_body_stream(BODY_BOUNDARY, body.index);
    return max(boundary.w + dot(boundary.xyz, travel_of(body)), 0.0);
}

// Returns the Lagrange multiplier. It is never positive, so pressure pushes and never pulls.
float evaluate_constraint(Parameters self, Body body) {
    float density = liquid_kernel(self, 0.0) + liquid_boundary(body);
    vec3 own = load_body_stream(BODY_BOUNDARY, body.index).xyz;
    float response = 0.0;
    for (uint n = contact_count(body); n-- > 0u;) {
        Body other = contact_of(body, n);
        vec3 gradient = liquid_gradient(self, body, other);
        density += liquid_kernel(self, distance(body.position, other.position));
        own += gradient;
        response += other.inverse_mass * dot(gradient, gradient);
    }
    // Every particle is corrected at once, so each correction is under-relaxed.
    const float RELAXATION = 0.5;
    float excess = clamp(density - 1.0, 0.0, 0.25 * self.parting_speed * SUBSTEP_TIME / self.spacing);
    return -RELAXATION * excess / max(response + body.inverse_mass * dot(own, own), 1e-20);
}

vec3 position_correction(Parameters self, Body body) {
    vec3 push = body.constraint_value * load_body_stream(BODY_BOUNDARY, body.index).xyz;
    for (uint n = contact_count(body); n-- > 0u;) {
        Body other = contact_of(body, n);
        push += (body.constraint_value + other.constraint_value) * liquid_gradient(self, body, other);
    }
    return push * body.inverse_mass;
}

SubstepResult finish_substep(Parameters self, Body body) {
    float blend = 1.0 - exp(-self.viscosity * SUBSTEP_TIME);
    SubstepResult end = SubstepResult(vec3(0.0), false, liquid_kernel(self, 0.0) + liquid_boundary(body));
    for (uint n = contact_count(body); n-- > 0u;) {
        Body other = contact_of(body, n);
        vec3 offset = other.position - body.position;
        float kernel = liquid_kernel(self, length(offset));
        end.density += kernel;
        // Where particles are far too dense, the weights would add up to more than one.
        float weight =
            2.0 * mass_weight(body, other) * kernel *
            min(float(MAX_CONTACTS_PER_BODY) / 1.5 / float(max(contact_count(body), contact_count(other))), 1.0);
        end.delta_velocity += weight * (blend * (travel_of(other) - travel_of(body)) / SUBSTEP_TIME +
                                        self.cohesion * SUBSTEP_TIME * 4.0 * offset / self.spacing);
    }
    end.density /= self.spacing * self.spacing * self.spacing;
    return end;
}
