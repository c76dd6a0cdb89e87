// Adds up the dot products, and finds this iteration's alpha and beta. One work group per instance.
#include "lib/effect/residents.glsl"
#include "lib/gas/conjugate_gradient.glsl"
#include "lib/gas/grid.glsl"

layout(local_size_x = GROUP_SIZE) in;

shared vec2 thread_sums[GROUP_SIZE];

void main() {
    uint instance = resident_instance(gl_WorkGroupID.x);
    vec2 sums = vec2(0.0);
    for (uint n = gl_LocalInvocationIndex; n < partial_sums; n += GROUP_SIZE) {
        sums += LOAD_FLOATS(dot_products, DOT_PRODUCT_TEXEL(instance, FIRST_PARTIAL_SUM + n)).xy;
    }
    thread_sums[gl_LocalInvocationIndex] = sums;
    barrier();
    if (gl_LocalInvocationIndex > 0u) {
        return;
    }
    for (uint n = 1u; n < GROUP_SIZE; ++n) {
        sums += thread_sums[n];
    }
    float last_alpha = LOAD_FLOATS(dot_products, DOT_PRODUCT_TEXEL(instance, STEP_LENGTHS)).x;
    float last_gamma = LOAD_FLOATS(dot_products, DOT_PRODUCT_TEXEL(instance, LAST_GAMMA)).x;
    bool continues = iteration > 0u && last_alpha > 0.0;
    float beta = continues ? sums.x / last_gamma : 0.0;
    float curvature = sums.y - (continues ? beta * sums.x / last_alpha : 0.0);
    // Once the equation is solved, these are only rounding error.
    bool is_useful = sums.x > 1e-30 && curvature > 1e-3 * sums.x;
    STORE_FLOATS(dot_products, DOT_PRODUCT_TEXEL(instance, STEP_LENGTHS), is_useful ? vec2(sums.x / curvature, beta) : vec2(0.0));
    STORE_FLOATS(dot_products, DOT_PRODUCT_TEXEL(instance, LAST_GAMMA), sums);
}
