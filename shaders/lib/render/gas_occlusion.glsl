// Dims what lies in or behind a gas that has already been drawn. render/gas/gas_occlusion.hpp fills the texture.
#ifdef DIMMED_BY_GAS
// For each 2×2 pixels: the gas's optical depth, and the mean and deviation of its view depth.
uniform sampler2D gas_occlusion;

float gas_transmittance(vec2 pixel, float depth) {
    vec4 gas = texelFetch(gas_occlusion, clamp(ivec2(0.5 * pixel), ivec2(0), textureSize(gas_occlusion, 0) - 1), 0);
    // This is exact for an even slab.
    return exp(-gas.x * clamp(0.5 + (depth - gas.y) / max(sqrt(12.0) * gas.z, 1e-4), 0.0, 1.0));
}
#else
float gas_transmittance(vec2 pixel, float depth) {
    return 1.0;
}
#endif
