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
// After the streams come the bodies in grid order, as two texels each: the position and the index, and then the
// velocity and the size.
uniform uint first_sorted_texel;

#ifdef WRITES_BODIES
WRITABLE_BUFFER(restrict, uvec4, body_image);

uvec4 load_body_words(uint stream, uint body) {
    return BUFFER_LOAD(body_image, stream * body_count + body);
}

void store_body_words(uint stream, uint body, uvec4 words) {
    BUFFER_STORE(body_image, stream * body_count + body, words);
}

void store_body_stream(uint stream, uint body, vec4 values) {
    store_body_words(stream, body, floatBitsToUint(values));
}

uvec4 load_sorted_texel(int texel) {
    return BUFFER_LOAD(body_image, int(first_sorted_texel) + texel);
}
#else
READ_BUFFER(uvec4, body_sampler);

uvec4 load_sorted_texel(int texel) {
    return BUFFER_FETCH(body_sampler, int(first_sorted_texel) + texel);
}

uvec4 load_body_words(uint stream, uint body) {
    return BUFFER_FETCH(body_sampler, stream * body_count + body);
}
#endif

vec4 load_body_stream(uint stream, uint body) {
    return uintBitsToFloat(load_body_words(stream, body));
}
