// Evaluates each particle's sphere. Vertex n is the nth particle in draw order.
#include "lib/render/liquid_sphere.glsl"
#include "lib/stages/renderer.glsl"

PointData make_point(int n) {
    RenderParticle s = load_sorted_particle(n);
    float radius = apply(PARAMETERS_FOR(s.context), s);
    // A particle represents a cube of liquid as wide as its size.
    float fraction = pow(s.size / radius, 3.0) * 3.0 / (4.0 * PI);
    return LiquidSphere(s.position, radius, vec4(s.color.rgb, fraction * min(s.color.a, 1.0)), float(s.context.instance));
}

#include "lib/expansion/vertex_main.glsl"
