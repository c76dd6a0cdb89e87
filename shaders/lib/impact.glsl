// A particle's collisions within one step: how many, and the first of them.
struct Impact {
    uint count;
    float moment; // As a share of the step.
    vec3 position;
    vec3 normal;
    float speed; // Along the normal.
};

const Impact NO_IMPACT = Impact(0u, 0.0, vec3(0.0), vec3(0.0, 1.0, 0.0), 0.0);

// For a particle or a parent that stores its impacts.
#define IMPACT_OF(one) \
    Impact(one.impact_count, one.impact_moment, one.impact_position, one.impact_normal, one.impact_speed)
