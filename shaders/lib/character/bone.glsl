// What a module's key of the type "bone" holds, in effect space.
#include "lib/math/pose.glsl"

struct BoneMotion {
    Pose pose;
    vec3 velocity;
};

const BoneMotion NO_BONE = BoneMotion(Pose(vec3(0.0), IDENTITY_ROTATION), vec3(0.0));
