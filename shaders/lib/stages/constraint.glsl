// The constraint stage, which moves bodies through a step in substeps, by position based dynamics. The passes are in
// passes/solver. An emitter has at most one contact module, which defines:
//     float evaluate_constraint(Parameters self, Body body)
//         Runs first in each iteration. Neighbours read the result as `constraint_value`.
//     vec3 position_correction(Parameters self, Body body)
//         Runs second in each iteration, for all bodies at once.
//     SubstepResult finish_substep(Parameters self, Body body)
//         Runs at the end of each substep.
// The springs module defines `compliance_of`, `tears` and `is_tethered` for the springs of
// lib/structures/spring_mesh.glsl. Users' module files cannot be of this stage.
#include "lib/neighbours/bodies.glsl"
#include "lib/collision/response.glsl"
#include "lib/neighbours/search.glsl"
#include "lib/pool/live_pages.glsl"
#include "lib/structures/spring_mesh.glsl"

uniform uint substep;
uniform uint substeps;
READ_BUFFER(uint, contacts); // A stream of contact counts, and then a stream of body indices for each contact.

#define SUBSTEP_TIME (1.0 / (emitter.step_rate * float(substeps)))

struct Body {
    uint index;
    vec3 position;
    float inverse_mass;
    vec3 predicted;
    vec3 velocity; // The velocity that took the body to its predicted position.
    float size;
    float constraint_value;
};

// The compiler removes the fetches of members that a pass does not use.
Body load_body(uint index) {
    vec4 predicted = load_body_stream(BODY_PREDICTED, index);
    vec4 motion = load_body_stream(BODY_VELOCITY, index);
#ifdef CORRECTING
    // This pass writes the positions, so it reads a copy of them.
    vec4 position = load_body_stream(BODY_SCRATCH, index);
    return Body(index, position.xyz, predicted.w, predicted.xyz, motion.xyz, motion.w, position.w);
#else
    vec4 position = load_body_stream(BODY_POSITION, index);
    return Body(index, position.xyz, position.w, predicted.xyz, motion.xyz, motion.w, 0.0);
#endif
}

// Returns the displacement in this substep. Subtracting two positions would round most of it away.
vec3 travel_of(Body body) {
    return body.velocity * SUBSTEP_TIME + (body.position - body.predicted);
}

vec3 substep_start_of(Body body) {
    return body.predicted - body.velocity * SUBSTEP_TIME;
}

uint contact_count(Body body) {
    return BUFFER_FETCH(contacts, body.index).x;
}

Body contact_of(Body body, uint n) {
    return load_body(BUFFER_FETCH(contacts, (n + 1u) * body_count + body.index).x);
}

// Returns the unit vector from `other` to `body`, and in w their distance. Coincident bodies still get opposite
// directions.
vec4 separation_of(Body body, Body other) {
    vec3 offset = body.position - other.position;
    float dist = length(offset);
    int ahead = int(body.index - other.index);
    vec3 tie_break =
        normalize(fract(float(abs(ahead) & 1023) * vec3(0.8191725, 0.6710436, 0.5497005)) - 0.5) * float(sign(ahead));
    return vec4(dist > 1e-9 ? offset / dist : tie_break, dist);
}

// Returns the first body's fraction of a correction between two bodies, such that momentum is conserved.
float mass_weight(Body body, Body other) {
    return body.inverse_mass / max(body.inverse_mass + other.inverse_mass, 1e-30);
}

struct SubstepResult {
    vec3 delta_velocity;
    bool sticks; // Whether the body stays where the substep began.
    float density;
};

#include "generated/constraint"

#if defined(FIRST_LIQUID)
#define CONTACT_VALUES FIRST_LIQUID
#elif defined(FIRST_GRAINS)
#define CONTACT_VALUES FIRST_GRAINS
#endif
#if defined(FIRST_SPRINGS) && defined(IS_SPRING_MESH)
#define SPRING_VALUES FIRST_SPRINGS
#endif
