// A particle's collisions within one step: their count, and the details of the first.
struct Impact {
    uint count;
    float moment; // As a fraction of the step.
    vec3 position;
    vec3 normal;
    float speed; // Along the normal.
};

const Impact NO_IMPACT = Impact(0u, 0.0, vec3(0.0), vec3(0.0, 1.0, 0.0), 0.0);

// Unpacks the impact attributes of a Particle or a Parent.
#define IMPACT_OF(one)                                                                                                 \
    Impact(one.impact_count, one.impact_moment, one.impact_position, one.impact_normal, one.impact_speed)
