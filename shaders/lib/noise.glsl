// Curl noise and value noise. Users' module files may include this file, so its path and function names are fixed.
#include "lib/math/double_float.glsl"
#include "lib/math/random.glsl"

// Returns the curl of one lattice corner's contribution to the potential. That contribution is a gradient-noise kernel
// times a vector that varies with time.
vec3 corner_curl(ivec3 corner, vec3 offset, float time, uint seed) {
    uvec4 bits = hash4(uvec4(corner, seed));
    vec3 slope = vec3(ivec3(bits.xyz >> 16u)) / 32768.0 - 1.0;
    vec3 phase = vec3(ivec3(bits.www >> uvec3(2u, 12u, 22u)) & 1023) / 1024.0 + time;
    vec3 wave = abs(fract(phase) * 4.0 - 2.0) - 1.0;
    vec3 amplitude = wave * (1.5 - 0.5 * wave * wave);

    float fade = max(0.5 - dot(offset, offset), 0.0);
    vec3 gradient = fade * fade * fade * (fade * slope - 8.0 * dot(slope, offset) * offset);
    return cross(gradient, amplitude);
}

// The curl of a simplex-noise potential, after Bridson (2007): a smooth, divergence-free field. Its swirls are about 1
// wide, its root-mean-square length is about 1, and its period in `time` is 1. `position` is relative to the lattice
// corner `origin`.
vec3 curl_noise(ivec3 origin, vec3 position, float time, uint seed) {
    const float FREQUENCY = 0.6;
    const float GAIN = 36.0;
    position *= FREQUENCY;
    vec3 cell = floor(position + dot(position, vec3(1.0 / 3.0)));
    vec3 offset = position - cell + dot(cell, vec3(1.0 / 6.0));

    // The simplex's corners step along the axes, from the largest offset to the smallest.
    vec3 ahead = vec3(offset.x >= offset.y, offset.y >= offset.z, offset.z > offset.x);
    vec3 second = min(ahead, 1.0 - ahead.zxy);
    vec3 third = max(ahead, 1.0 - ahead.zxy);

    ivec3 first = origin + ivec3(cell);
    return GAIN * (corner_curl(first, offset, time, seed) +
                   corner_curl(first + ivec3(second), offset - second + 1.0 / 6.0, time, seed) +
                   corner_curl(first + ivec3(third), offset - third + 2.0 / 6.0, time, seed) +
                   corner_curl(first + 1, offset - 0.5, time, seed));
}

vec3 curl_noise(vec3 position, float time, uint seed) {
    return curl_noise(ivec3(0), position, time, seed);
}

// The lattice has a corner at every fifth unit along each axis.
vec3 curl_noise(DoubleFloat position, float time, uint seed) {
    vec3 fives = trunc(df_rounded(position).xyz / 5.0);
    ivec3 count = ivec3(fives);
    vec3 rest = df_rounded(df_difference(position, df_exact_product(fives.xyzx, vec4(5.0)))).xyz;
    return curl_noise(3 * count + count.x + count.y + count.z, rest, time, seed);
}

// Value noise: random values on a lattice, smoothly interpolated. The result is between -1 and 1.
float smooth_noise(ivec3 origin, vec3 position, uint seed) {
    ivec3 cell = origin + ivec3(floor(position));
    vec3 u = fract(position);
    u = u * u * (3.0 - 2.0 * u);
    float sum = 0.0;
    for (int corner = 0; corner < 8; ++corner) {
        ivec3 upper = ivec3(corner, corner >> 1, corner >> 2) & 1;
        vec3 weights = mix(1.0 - u, u, vec3(upper));
        float value = float(int(hash4(uvec4(cell + upper, seed)).x >> 8u)) / 8388608.0 - 1.0;
        sum += weights.x * weights.y * weights.z * value;
    }
    return sum;
}

float smooth_noise(vec3 position, uint seed) {
    return smooth_noise(ivec3(0), position, seed);
}

float smooth_noise(DoubleFloat position, uint seed) {
    vec3 whole = floor(position.high.xyz);
    precise vec3 rest = (position.high.xyz - whole) + position.low.xyz;
    return smooth_noise(ivec3(whole), rest, seed);
}
