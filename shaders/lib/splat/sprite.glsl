// A particle in screen space. Lengths are in pixels.
#include "generated/emitter"

struct Sprite {
    vec2 centre;
    vec2 sweep; // Half of the distance travelled while the shutter is open.
    float radius;
    float depth; // In metres. It is biased a few pixels nearer, so that a speck on a floor is not clipped.
    vec3 radiance;
#ifdef PARTICLE_HAS_angle
    vec2 axis; // The direction of the sprite's own x axis.
#endif
};

vec2 to_sprite_space(Sprite sprite, vec2 v) {
#ifdef PARTICLE_HAS_angle
    return vec2(dot(v, sprite.axis), v.y * sprite.axis.x - v.x * sprite.axis.y);
#else
    return v;
#endif
}
