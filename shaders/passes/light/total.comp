// Totals the pages' sums into lamps. One work group a lamp.
#include "generated/constants"
#include "lib/draw/grid.glsl"
#include "lib/pool/lists.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) readonly buffer Partials {
    mat2x4 partials[];
};

layout(std430) writeonly buffer Lamps {
    mat2x4 lamps[];
};

layout(std140) uniform Framed {
    Grid grid;
};
uniform usamplerBuffer live_list;
uniform uint first;

shared mat2x4 shares[GROUP_SIZE];

void main() {
    uint lamp = gl_WorkGroupID.x;
    mat2x4 sums = mat2x4(0.0);
    for (uint page = gl_LocalInvocationIndex; page < list_length(live_list); page += GROUP_SIZE) {
        sums += partials[page * gl_NumWorkGroups.x + lamp];
    }
    shares[gl_LocalInvocationIndex] = sums;
    barrier();

    if (gl_LocalInvocationIndex == 0u) {
        for (uint other = 1u; other < GROUP_SIZE; ++other) {
            sums += shares[other];
        }
        vec4 mean = sums[1] / max(sums[0].w, 1e-30);
        float radius = sqrt(max(mean.w - dot(mean.xyz, mean.xyz), 0.0));
        lamps[first + lamp] = mat2x4(vec4(grid.corner.xyz + mean.xyz, radius), vec4(sums[0].rgb, 0.0));
    }
}
