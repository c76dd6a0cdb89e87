// Dims what lies in or behind a gas that has already been drawn. render/gas/gas_occlusion.hpp fills the texture.
#ifdef DIMMED_BY_GAS
// For each 2×2 pixels: the gas's opacity, and the mean and deviation of the view depth at which it blocks light.
uniform sampler2D gas_occlusion;

float gas_transmittance(vec2 pixel, float depth) {
    vec4 gas = texelFetch(gas_occlusion, clamp(ivec2(0.5 * pixel), ivec2(0), textureSize(gas_occlusion, 0) - 1), 0);
    return 1.0 - gas.x * smoothstep(-1.0, 1.0, (depth - gas.y) / max(2.2 * gas.z, 1e-4));
}
#else
float gas_transmittance(vec2 pixel, float depth) {
    return 1.0;
}
#endif
