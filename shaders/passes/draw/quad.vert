// Vertex n is the nth particle in drawing order.
#include "lib/draw/paint.glsl"

out Paint vertex_paint;
out Quad quad;

void main() {
    Shown s = show_nth(gl_VertexID);
    SurfaceParameters surface = SETTINGS.surface;
    // Light is made up for by brightness, and cover by area.
    if (surface.blend == SURFACE_BLEND_ADDITIVE) {
        s.color.rgb *= s.weight;
    } else if (can_thin()) {
        s.size *= sqrt(s.weight);
    }
    Quad q = apply(VALUES(s.draw), s);
    Paint paint = paint_of(s);

    // One that is thinner than this many pixels is widened and dimmed, or it would sparkle.
    float least = 0.5 * (is_square(surface) ? 1.0 : 3.0) * metres_a_pixel(q.centre);
    vec2 growth = max(least / max(vec2(length(q.right), length(q.up)), 1e-20), 1.0);
    if (surface.blend != SURFACE_BLEND_CUTOUT) {
        q = Quad(q.centre, q.right * growth.x, q.up * growth.y, q.strength / (growth.x * growth.y));
    }
    paint.color *= surface.blend == SURFACE_BLEND_PREMULTIPLIED ? vec4(q.strength) : vec4(1.0, 1.0, 1.0, q.strength);
    vertex_paint = paint;
    quad = q;
}
