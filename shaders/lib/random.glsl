// Randomness is a hash of who is asking, never a sequence, so no draw disturbs another.
// Saved effects look as they do because of these functions: do not change them.

struct Random {
    uint birth;   // The particle's birth number.
    uint seed;    // The instance's.
    uint emitter; // A hash of the emitter's id.
    uint module;  // A hash of the module's id.
};

uvec4 stir(uvec4 v) {
    v.x += v.y * v.w;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    v.w += v.y * v.z;
    return v;
}

// After Jarzynski and Olano's four-word PCG hash (2020).
uvec4 hash4(uvec4 v) {
    v = stir(v * 1664525u + 1013904223u);
    return stir(v ^ (v >> 16u));
}

// Four numbers, uniform between 0 and 1 and never either. Each `draw` gives different ones.
vec4 random4(Random random, uint draw) {
    uvec4 bits = hash4(uvec4(random.birth, random.seed, random.emitter, random.module + draw));
    return (vec4(ivec4(bits >> 9u)) + 0.5) / 8388608.0;
}

// The same for every particle of an instance, to seed a field that they all move through.
uint field_seed(Random random) {
    return random.module ^ (random.seed * 2654435769u);
}
