// Random numbers are hashes of a key, never a sequence, so that no sample affects another. Do not change these
// functions: the look of saved effects depends on them.

struct Random {
    uint birth;   // The particle's birth number.
    uint seed;    // The instance's seed.
    uint emitter; // A hash of the emitter's id.
    uint module;  // A hash of the module's id.
};

uvec4 pcg_mix(uvec4 v) {
    v.x += v.y * v.w;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    v.w += v.y * v.z;
    return v;
}

// After Jarzynski and Olano's four-word PCG hash (2020).
uvec4 hash4(uvec4 v) {
    v = pcg_mix(v * 1664525u + 1013904223u);
    return pcg_mix(v ^ (v >> 16u));
}

// Returns four uniform numbers strictly between 0 and 1. Each `salt` gives different ones.
vec4 random4(Random random, uint salt) {
    uvec4 bits = hash4(uvec4(random.birth, random.seed, random.emitter, random.module + salt));
    return (vec4(ivec4(bits >> 9u)) + 0.5) / 8388608.0;
}

// Returns a seed that is the same for every particle of an instance, for a field that they all move through.
uint field_seed(Random random) {
    return random.module ^ (random.seed * 2654435769u);
}
