// A particle's collisions within one step: how many, and the first of them.
struct Impact {
    uint count;
    float moment; // As a share of the step.
    vec3 position;
    vec3 normal;
};

const Impact NO_IMPACT = Impact(0u, 0.0, vec3(0.0), vec3(0.0, 1.0, 0.0));
