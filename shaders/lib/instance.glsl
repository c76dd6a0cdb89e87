// One playing copy of an effect. Filled by sim/instance_table.cpp.
struct Instance {
    uint seed;
    uint tick;
    float time;      // In seconds, at the start of the step.
    float lag;       // How many steps, below one, the picture is behind the state.
    bool stepping;   // Whether it takes part in this step.
    uint loops;      // How many times its spawn schedule has started again.
    float period;    // The schedule's length in steps.
    float running;   // The share of this step during which the schedule runs.
    float from, to;  // The part of the schedule that this step covers, in steps.
    float scale;     // Of `transform`.
    mat3x4 transform; // From the effect's space to the world's: multiply with the vector first.
};

uniform usamplerBuffer instances;

Instance load_instance(uint index) {
    const int TEXELS = 6;
    uvec4 words[TEXELS];
    vec4 reals[TEXELS];
    for (int i = 0; i < TEXELS; ++i) {
        words[i] = texelFetch(instances, int(index) * TEXELS + i);
        reals[i] = uintBitsToFloat(words[i]);
    }
    return Instance(words[0].x, words[0].y, reals[0].z, reals[0].w, words[1].x != 0u, words[1].y,
                    reals[1].z, reals[1].w, reals[2].x, reals[2].y, reals[2].z,
                    mat3x4(reals[3], reals[4], reals[5]));
}
