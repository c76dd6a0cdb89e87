// Zeroes the start of a buffer. Some drivers do glClearBufferSubData on the CPU, which waits for the GPU.
#include "generated/constants"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) writeonly buffer Cleared {
    uvec4 texels[];
};

uniform uint count;

void main() {
    for (uint n = gl_GlobalInvocationID.x; n < count; n += gl_NumWorkGroups.x * GROUP_SIZE) {
        texels[n] = uvec4(0u);
    }
}
