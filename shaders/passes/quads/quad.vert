// Evaluates a renderer module's Quad. Vertex n is the nth particle in draw order.
#include "lib/render/particle_quad.glsl"
#include "lib/render/quad_point.glsl"

PointData make_point(int n) {
    RenderParticle s = with_lod_applied(load_sorted_particle(n));
    Quad q = apply(PARAMETERS_FOR(s.context), s);
    PointData point;
    point.varyings = varyings_of(s);
#ifdef MOTION_VECTORS
    advance_to_motion_sample();
    RenderParticle later = load_sorted_particle(n);
    Quad next = apply(PARAMETERS_FOR(later.context), later);
    point.velocity = Quad((next.centre - q.centre) / MOTION_INTERVAL, (next.right - q.right) / MOTION_INTERVAL,
                          (next.up - q.up) / MOTION_INTERVAL, 0.0);
#endif
    point.quad = widened(with_vertex_offset(q, point.varyings), point.varyings.color);
    return point;
}

#include "lib/expansion/vertex_main.glsl"
