// Converts the host's depth buffer to Mote's own encoding.
#include "lib/host/pixel.glsl"
#include "lib/math/depth.glsl"

uniform sampler2D depth;
uniform mat4 from_window; // From clip x, clip y and stored depth to camera space.
uniform uint orthographic;

#ifdef VULKAN
out vec4 color; // WebGPU wants every attachment written. OpenGL is quicker without.
#endif

void main() {
#ifdef VULKAN
    color = vec4(0.0);
#endif
    vec2 pixel = flipped(gl_FragCoord.xy);
    float stored = texelFetch(depth, ivec2(origin + pixel), 0).x;
    vec4 position = from_window * vec4(pixel / screen_size * 2.0 - 1.0, stored, 1.0);
    // Either end of the range may be the clear value, so both count as empty.
    gl_FragDepth = encode_depth(stored > 0.0 && stored < 1.0 ? -position.z / position.w : MAX_VIEW_DEPTH, orthographic != 0u);
}
