// One point of a strip.
#include "lib/draw/paint.glsl"

struct Knot {
    Paint paint;
    float width;
    uvec3 strand; // Its instance, its parent, and whether it exists.
    vec4 anchor;
};
