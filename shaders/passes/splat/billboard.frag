// Shades a sprite that was too large to splat, with the same coverage function as the splat.
#include "lib/splat/coverage.glsl"

flat in Sprite sprite;
out vec4 color;

void main() {
    color = vec4(radiance_at(sprite, footprint_of(sprite), gl_FragCoord.xy), 0.0);
    color *= float(sprite.depth <= opaque_depth(gl_FragCoord.xy));
}
