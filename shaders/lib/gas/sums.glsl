// What particles add to each cell in one step, as fixed-point sums. They are zero between steps.
WRITABLE_BUFFER(restrict, uint, gas_sums);

struct GasSums {
    vec4 contents; // Smoke, fuel, weighted temperature in thousands of kelvin, and that weight.
    vec4 momentum; // Weighted velocity, and that weight.
};

// Weights and momentum have coarser units, because a dense burst adds up to far more of them than of smoke.
const vec4 CONTENTS_UNITS = vec4(65536.0, 65536.0, 32768.0, 32768.0);
const float MOMENTUM_UNITS = 1024.0;
const int SUM_WORDS = 8;

// `dither` is from 0 to 1, and keeps amounts below one unit from being lost.
void add_to_sums(int cell, GasSums amounts, float dither) {
    ivec4 contents = ivec4(floor(amounts.contents * CONTENTS_UNITS + dither));
    ivec4 momentum = ivec4(floor(amounts.momentum * MOMENTUM_UNITS + dither));
    for (int i = 0; i < 4; ++i) {
        BUFFER_ATOMIC_ADD(gas_sums, cell * SUM_WORDS + i, uint(contents[i]));
        BUFFER_ATOMIC_ADD(gas_sums, cell * SUM_WORDS + 4 + i, uint(momentum[i]));
    }
}

GasSums take_sums(int cell) {
    GasSums sums = GasSums(vec4(0.0), vec4(0.0));
    // A cell that no particle has touched has no weight, and most cells are such.
    int words = BUFFER_LOAD(gas_sums, cell * SUM_WORDS + 3).x != 0u ? 4 : 0;
    for (int i = 0; i < words; ++i) {
        sums.contents[i] = float(BUFFER_LOAD(gas_sums, cell * SUM_WORDS + i).x) / CONTENTS_UNITS[i];
        sums.momentum[i] = float(int(BUFFER_LOAD(gas_sums, cell * SUM_WORDS + 4 + i).x)) / MOMENTUM_UNITS;
        BUFFER_STORE(gas_sums, cell * SUM_WORDS + i, 0u);
        BUFFER_STORE(gas_sums, cell * SUM_WORDS + 4 + i, 0u);
    }
    return sums;
}
