// The sums of the conjugate gradient method, in the form of Chronopoulos and Gear (1989), which needs only one
// reduction in each iteration. They are added in a fixed order, so the result is deterministic.
WRITABLE_BUFFER(restrict, uvec2, dot_products);

uniform uint partial_sums; // For one instance.
uniform uint iteration;

// An instance's record begins with (alpha, beta) and (gamma, unused). Each thread's part of (gamma, delta) follows.
const uint STEP_LENGTHS = 0u;
const uint LAST_GAMMA = 1u;
const uint FIRST_PARTIAL_SUM = 2u;

#define DOT_PRODUCT_TEXEL(instance, n) ((instance) * (partial_sums + FIRST_PARTIAL_SUM) + (n))
