#include "lib/draw/coverage.glsl"

flat in Sprite sprite;
out vec4 color;

void main() {
    color = vec4(light_at(sprite, footprint_of(sprite), gl_FragCoord.xy), 0.0);
    color *= float(sprite.depth <= solid_depth(gl_FragCoord.xy));
}
