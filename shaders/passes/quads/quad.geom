// Expands a particle's Quad into four vertices.
#include "lib/expansion/corners.glsl"
#include "lib/render/quad_point.glsl"
#include "lib/render/view.glsl"

out SurfaceVaryings varyings;

void expand(PointData point) {
    Quad q = point.quad;
    for (int corner = FIRST_CORNER; corner < END_CORNER; ++corner) {
        vec2 side = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
        SurfaceVaryings p = point.varyings;
        p.position = q.centre + q.right * side.x + q.up * side.y;
        // The normal bends outward, so that the quad is lit like a sphere.
        p.normal = 0.6 * toward_camera(q.centre) + normalize_or_up(q.right) * side.x + normalize_or_up(q.up) * side.y;
        p.uv = 0.5 + side * vec2(0.5, -0.5);
#ifdef MOTION_VECTORS
        p.velocity = point.velocity.centre + point.velocity.right * side.x + point.velocity.up * side.y;
#endif
        varyings = p;
        gl_Position = to_raster(p.position);
        emit_corner();
    }
}

#include "lib/expansion/geometry_main.glsl"
