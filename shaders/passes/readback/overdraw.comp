// Adds up the layer counts of the overdraw pass. One thread for each column, whose sum fits 32 bits.
layout(local_size_x = GROUP_SIZE) in;

uniform sampler2D layers;
uniform vec2 size;

layout(std430) writeonly buffer Columns {
    uvec4 columns[]; // The covered pixels, the sum of their layers, and the most layers.
};

void main() {
    int x = int(gl_GlobalInvocationID.x);
    if (x >= int(size.x)) {
        return;
    }
    uvec3 totals = uvec3(0u);
    for (int y = 0; y < int(size.y); ++y) {
        uint count = uint(texelFetch(layers, ivec2(x, y), 0).r);
        totals = uvec3(totals.x + min(count, 1u), totals.y + count, max(totals.z, count));
    }
    columns[x] = uvec4(totals, 0u);
}
