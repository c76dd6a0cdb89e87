// One playing copy of an effect. Filled by sim/instance_table.cpp.
#include "generated/constants"
#include "lib/pose.glsl"

struct Instance {
    uint index;
    uint seed;
    uint tick;
    float time;       // In seconds, at the start of the step.
    float lag;        // How many steps, below one, the picture is behind the state.
    bool stepping;    // Whether it takes part in this step.
    bool stopped;     // Whether its schedule makes no more births.
    bool heard;       // Whether its host is told of its events.
    uint loops;       // How many times its spawn schedule has started again.
    float period;     // The schedule's length in steps.
    bool looping;
    float from, to;   // The part of the schedule that this step covers, in steps.
    float scale;      // Of `transform`.
    mat3x4 transform; // From the effect's space to the world's: multiply with the vector first.
    vec3 viewer;      // Its camera's place in the effect's space,
    float zoom;       // and the screen heights that a metre covers, from 1 m away
    bool flat_view;   // or, if this is set, from anywhere.
    Pose previous;    // The effect's space at the start of this step, as seen from its end.
    Pose carry;       // The same from before any teleport, which is no motion.
    float share;      // How much of it is drawn: 0 if it is culled.
};

uniform usamplerBuffer instances;

const int INSTANCE_TEXELS = 11; // Its named parameters follow.

uvec4 instance_texel(uint index, int texel) {
    return texelFetch(instances, int(index) * (INSTANCE_TEXELS + MAX_NAMED_PARAMETERS) + texel);
}

Instance load_instance(uint index) {
    uvec4 words[INSTANCE_TEXELS];
    vec4 reals[INSTANCE_TEXELS];
    for (int i = 0; i < INSTANCE_TEXELS; ++i) {
        words[i] = instance_texel(index, i);
        reals[i] = uintBitsToFloat(words[i]);
    }
    return Instance(index, words[0].x, words[0].y, reals[0].z, reals[0].w, (words[1].x & 1u) != 0u,
                    (words[1].x & 2u) != 0u, (words[1].x & 4u) != 0u, words[1].y, reals[1].z, words[1].w != 0u, reals[2].x, reals[2].y, reals[2].z,
                    mat3x4(reals[3], reals[4], reals[5]), reals[6].xyz, reals[6].w, words[2].w != 0u,
                    Pose(reals[7].xyz, reals[8]), Pose(reals[9].xyz, reals[10]), reals[7].w);
}

vec4 named_value(uint instance, int parameter) {
    return uintBitsToFloat(instance_texel(instance, INSTANCE_TEXELS + parameter));
}

// For a place as it is during a step, which is in the effect's space at the end of that.
vec3 into_world(Instance instance, vec3 place) {
    return vec4(into(instance.carry, place), 1.0) * instance.transform;
}

// With a w of 0, for a direction.
vec3 out_of_world(Instance instance, vec4 place) {
    vec3 at = (inverse(transpose(mat4(instance.transform))) * place).xyz;
    return instance.carry.position * place.w + turned(instance.carry.turn, at);
}
