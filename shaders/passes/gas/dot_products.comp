// Each thread sums its share of residual · correction, and of correction · A correction. One row of work groups per
// instance.
#include "lib/effect/residents.glsl"
#include "lib/gas/activity.glsl"
#include "lib/gas/conjugate_gradient.glsl"
#include "lib/gas/multigrid.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    Instance instance = load_instance(resident_instance(gl_WorkGroupID.y));
    Level level = level_of(instance.index);
    int count = is_solved(instance) ? volume_of(level.size) : 0;
    vec2 sums = vec2(0.0);
    for (int n = int(gl_GlobalInvocationID.x); n < count; n += int(partial_sums)) {
        sums += LOAD_FLOATS(corrections, level.first + n).x *
                vec2(LOAD_FLOATS(residuals, level.first + n).x, apply_stencil(level, position_in(level.size, n)));
    }
    STORE_FLOATS(dot_products, DOT_PRODUCT_TEXEL(instance.index, FIRST_PARTIAL_SUM + gl_GlobalInvocationID.x), sums);
}
