// The game's distance fog. Mirrored in render/lighting/host_lighting.hpp.
#include "lib/render/view.glsl"

#if defined(HOSTED) || defined(FOG)
uniform vec3 fog_color;
uniform vec4 fog_falloff; // Where the fog starts, and its linear, exponential and squared exponential densities.

// Returns the fraction of a point's own colour that reaches the camera.
float fog_transmittance(vec3 position) {
    float dist = is_orthographic() ? depth_of(position) : distance(position, camera[3].xyz);
    vec3 depths = max(dist - fog_falloff.x, 0.0) * fog_falloff.yzw;
    return fog_falloff.yzw == vec3(0.0) ? 1.0 : max(1.0 - depths.x, 0.0) * exp(-depths.y - depths.z * depths.z);
}
#else
const vec3 fog_color = vec3(0.0);

float fog_transmittance(vec3 position) {
    return 1.0;
}
#endif
