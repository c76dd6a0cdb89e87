// The poses of each instance's character at two consecutive ticks, which sim/character_rig.cpp packs. A record is a
// header, the two poses, and the bones of the pose that the step before ended in. A pose is two texels for each bone
// that modules name, three for each joint's skin matrix, and one for every four morph weights.
UPLOADED_BUFFER(poses);
uniform uint pose_texels;
uniform uint attached_bones;

struct PosePair {
    int earlier, later; // The first texel of each pose.
    float moment;       // From 0 at the earlier to 1 at the later.
    float max_stretch;  // How much more area a triangle has than at rest, apart from a few outliers.
    float radius;       // Of a sphere about the origin that holds the surface.
};

vec4 pose_texel(int texel) {
    return uintBitsToFloat(UPLOADED_FETCH(poses, texel));
}

// The time is `steps` after `tick`.
PosePair pose_pair_of(uint instance, uint tick, float steps) {
    int first = int(instance * (1u + 2u * (pose_texels + attached_bones)));
    uvec4 header = UPLOADED_FETCH(poses, first);
    return PosePair(first + 1, first + 1 + int(pose_texels), float(int(tick - header.x)) + steps,
                    uintBitsToFloat(header.y), uintBitsToFloat(header.z));
}
