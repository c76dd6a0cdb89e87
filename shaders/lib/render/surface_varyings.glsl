// The values that a vertex or geometry shader passes to passes/surface/surface.frag. lib/stages/renderer.glsl describes
// the whole contract.
#include "generated/emitter"

struct SurfaceVaryings {
    vec3 position;  // In world space.
    vec3 normal;    // In world space. It need not be a unit vector.
    vec2 uv;        // The origin is the texture's top left.
    vec4 color;     // Linear HDR colour, not premultiplied.
    float frame;    // The flipbook frame, with a fraction, or UNTEXTURED_FRAME.
    float dissolve; // The dissolve threshold, from 0 to 1.
    float lit;      // Blends from emissive at 0 to lit at 1.
    float age;      // In seconds.
    float random;   // A random number that is constant for the particle.
    float scale;    // The instance's scale.
    float instance;
#ifdef HAS_MATERIAL
    vec4 particle; // The normalized age, lifetime, size and speed, in effect space.
    vec2 birth;    // Two halves of the birth number, each of which a float holds exactly.
#endif
#ifdef MOTION_VECTORS
    vec3 velocity; // The world velocity of this point of the surface.
    vec2 stretch;  // For a strip: the rate of change of U, and that of the width as a fraction of the width.
#endif
#ifdef SORT_GROUP
    float member;
#endif
#ifdef CHARACTER
    vec4 dissolve_point; // The position in the rest pose, and the dissolve amount.
    vec4 dissolve_edge;  // Its colour and width.
#endif
#ifdef IS_TREE
    float half_width; // In U. Pixels further than this from the centre line are discarded.
#endif
};

const float UNTEXTURED_FRAME = -1e9; // A frame number that turns off the texture and the profile.

#ifdef HAS_MATERIAL
vec2 split_birth(uint birth) {
    return vec2(birth & 0xFFFFu, birth >> 16u);
}

uint birth_in(SurfaceVaryings p) {
    return uint(p.birth.x + 0.5) | uint(p.birth.y + 0.5) << 16u;
}
#endif
