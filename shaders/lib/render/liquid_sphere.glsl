// One particle of a liquid, as the sphere that the passes in passes/liquid draw.
struct LiquidSphere {
    vec3 centre;
    float radius;
    vec4 tint_and_amount; // The colour, and the fraction of the sphere that is liquid.
    float instance;
};

#define PointData LiquidSphere
