// Dims what lies in or behind a gas that has already been drawn. render/gas/gas_occlusion.hpp fills the texture.
#ifdef DIMMED_BY_GAS
// For each 2×2 pixels: the optical depth, and its first and second moments in view depth. These add up over gases.
uniform sampler2D gas_occlusion;

float gas_transmittance(vec2 pixel, float depth) {
    vec4 gas = texelFetch(gas_occlusion, clamp(ivec2(0.5 * pixel), ivec2(0), textureSize(gas_occlusion, 0) - 1), 0);
    vec2 moments = gas.yz / max(gas.x, 1e-6);
    // This is exact for an even slab.
    float thickness = sqrt(max(12.0 * (moments.y - moments.x * moments.x), 1e-8));
    return exp(-gas.x * clamp(0.5 + (depth - moments.x) / thickness, 0.0, 1.0));
}
#else
float gas_transmittance(vec2 pixel, float depth) {
    return 1.0;
}
#endif
