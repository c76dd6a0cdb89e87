// A body is as much of a particle as others need to know of it, by the number of its slot. Bodies are
// scratch, made anew for each use, and lie in planes of one texel each.
#include "generated/constants"

const uint BODY_PLACE = 0u;  // And its lightness: one over its mass, 0 if it is held, or ABSENT.
const uint BODY_MOTION = 1u; // Its velocity and its size.
const uint BODY_NORMAL = 2u; // For the sense stage. The rest are the solver's.
const uint BODY_AIM = 2u;    // Where the substep would have taken it, and its lightness again.
const uint BODY_PULL = 3u;   // Its acceleration and its damping.
const uint BODY_SPARE = 4u;  // What one pass hands to the next.
const uint BODY_WALLS = 5u;  // See lib/solve/walls.glsl. After a substep, w is a liquid's density.
const uint BODY_LINKS = SOLVER_PLANES; // One for each round of springs.

const float ABSENT = -1.0;

uniform uint body_count;

#ifdef WRITES_BODIES
layout(rgba32ui) uniform restrict uimageBuffer bodies;

uvec4 body_words(uint plane, uint body) {
    return imageLoad(bodies, int(plane * body_count + body));
}

void store_words(uint plane, uint body, uvec4 words) {
    imageStore(bodies, int(plane * body_count + body), words);
}

void store_plane(uint plane, uint body, vec4 values) {
    store_words(plane, body, floatBitsToUint(values));
}
#else
uniform usamplerBuffer seen_bodies;

uvec4 body_words(uint plane, uint body) {
    return texelFetch(seen_bodies, int(plane * body_count + body));
}
#endif

vec4 body_plane(uint plane, uint body) {
    return uintBitsToFloat(body_words(plane, body));
}
