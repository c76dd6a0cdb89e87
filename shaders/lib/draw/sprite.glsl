// A particle on the screen, in pixels.
#include "generated/emitter"

struct Sprite {
    vec2 centre;
    vec2 sweep; // Half of its travel while the shutter is open.
    float radius;
    float depth; // In metres, a few pixels nearer than it is, so that a speck on a floor shows whole.
    vec3 light;
#ifdef PARTICLE_HAS_angle
    vec2 axis; // Where its own x points.
#endif
};

vec2 along_sprite(Sprite sprite, vec2 v) {
#ifdef PARTICLE_HAS_angle
    return vec2(dot(v, sprite.axis), v.y * sprite.axis.x - v.x * sprite.axis.y);
#else
    return v;
#endif
}
