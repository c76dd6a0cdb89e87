// Writes the nearest sphere's depth, radius and instance or, with THICKNESS, adds up the liquid's thickness at each pixel.
#include "lib/render/liquid_sphere.glsl"
#include "lib/render/view.glsl"

flat in LiquidSphere sphere;
in vec2 offset;
out vec4 color;

void main() {
    float inside = 1.0 - dot(offset, offset);
    float half_chord = sphere.radius * sqrt(max(inside, 0.0));
    float depth = depth_of(sphere.centre) - half_chord;
    float unoccluded = opaque_depth(gl_FragCoord.xy) - depth;
    if (inside <= 0.0 || unoccluded <= 0.0) {
        discard;
    }
#ifdef THICKNESS
    color = vec4(sphere.tint_and_amount.rgb, 1.0) * sphere.tint_and_amount.a * min(2.0 * half_chord, unoccluded);
#else
    color = vec4(depth, sphere.radius, sphere.instance, 0.0);
    gl_FragDepth = encode_depth(depth, is_orthographic());
#endif
}
