// Evaluates the character's pose and bones at the time of a context.
#include "lib/character/bone.glsl"
#include "lib/character/pose_buffer.glsl"
#include "lib/effect/time.glsl"

PosePair pose_pair_at(EvalContext context) {
    Instance instance = load_instance(context.instance);
    return pose_pair_of(context.instance, instance.tick, steps_ahead(context, instance));
}

BoneMotion bone_at(uint bone, EvalContext context) {
    PosePair pair = pose_pair_at(context);
    ivec2 texels = ivec2(reads_last_pose ? pair.later + int(pose_texels) : pair.earlier, pair.later) + 2 * int(bone);
    vec3 position = pose_texel(texels.x).xyz;
    vec3 move = pose_texel(texels.y).xyz - position;
    vec4 from = pose_texel(texels.x + 1);
    vec4 to = pose_texel(texels.y + 1);
    vec4 rotation = from == to ? from : normalize(mix(from, dot(from, to) < 0.0 ? -to : to, pair.moment));
    return BoneMotion(Pose(position + move * pair.moment, rotation), move * emitter.step_rate);
}
