// A body is the part of a particle's state that its neighbours and the solver need, indexed by global slot. Bodies are
// scratch data, rewritten for each use, and are stored as streams of one texel per body.
#include "generated/constants"

const uint BODY_POSITION = 0u;  // w is the inverse mass: 0 if the body is pinned, or ABSENT_BODY.
const uint BODY_VELOCITY = 1u;  // w is the size.
const uint BODY_NORMAL = 2u;    // Only the sense stage uses this stream. The streams below are the solver's.
const uint BODY_PREDICTED = 2u; // The unconstrained position after the substep. w is the inverse mass again.
const uint BODY_FORCE = 3u;     // The acceleration. w is the damping.
const uint BODY_SCRATCH = 4u;   // Carries data from one pass to the next.
const uint BODY_BOUNDARY = 5u;  // See lib/solver/boundary_density.glsl. After a substep, w is a liquid's density.
const uint BODY_SPRINGS = SOLVER_STREAMS; // The first of the spring streams, one for each constraint batch.

const float ABSENT_BODY = -1.0;

uniform uint body_count;

#ifdef WRITES_BODIES
layout(rgba32ui) uniform restrict uimageBuffer body_image;

uvec4 load_body_words(uint stream, uint body) {
    return imageLoad(body_image, int(stream * body_count + body));
}

void store_body_words(uint stream, uint body, uvec4 words) {
    imageStore(body_image, int(stream * body_count + body), words);
}

void store_body_stream(uint stream, uint body, vec4 values) {
    store_body_words(stream, body, floatBitsToUint(values));
}
#else
uniform usamplerBuffer body_sampler;

uvec4 load_body_words(uint stream, uint body) {
    return texelFetch(body_sampler, int(stream * body_count + body));
}
#endif

vec4 load_body_stream(uint stream, uint body) {
    return uintBitsToFloat(load_body_words(stream, body));
}
