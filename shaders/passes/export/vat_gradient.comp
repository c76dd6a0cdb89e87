// Samples a renderer's gradient map evenly from black to white, for the CPU to read back. One work group.
#include "lib/stages/renderer.glsl"

layout(local_size_x = GROUP_SIZE) in;

WRITABLE_BUFFER(writeonly, uvec4, samples);
uniform uint sample_count;

void main() {
    for (uint n = gl_LocalInvocationIndex; n < sample_count; n += GROUP_SIZE) {
        EvalContext context = BLANK_CONTEXT;
        context.phase = float(n) / float(sample_count - 1u);
        BUFFER_STORE(samples, int(n), floatBitsToUint(PARAMETERS_FOR(context).surface.gradient_map));
    }
}
