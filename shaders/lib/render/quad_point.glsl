// What passes/quads/quad.geom makes a quad from.
#include "lib/render/quad.glsl"
#include "lib/render/surface_varyings.glsl"

struct PointData {
    SurfaceVaryings varyings;
    Quad quad;
#ifdef MOTION_VECTORS
    Quad velocity;
#endif
};
