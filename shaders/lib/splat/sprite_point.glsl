// What passes/splat/billboard.geom makes a quad from.
#include "lib/splat/sprite.glsl"

#define PointData Sprite
