// A particle as a parallelogram in world space.
struct Quad {
    vec3 centre;
    vec3 right, up; // From the centre to the edges.
    float strength; // Below 1 if the same radiance has been spread over a larger area.
};
