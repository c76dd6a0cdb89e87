// Constants and small numerical functions that all shaders share.
const float PI = 3.14159265359;
const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec3 LUMINANCE_WEIGHTS = vec3(0.2126, 0.7152, 0.0722);

vec3 normalize_or_up(vec3 v) {
    return dot(v, v) > 1e-24 ? normalize(v) : UP;
}

vec2 unit_circle_point(float turns) {
    float angle = 2.0 * PI * turns - PI; // GPUs are most accurate within half a turn of zero.
    return -vec2(cos(angle), sin(angle));
}

// Returns sin(x) / x. A GPU's sine has a fixed absolute error, which the series avoids near zero.
float sinc(float x) {
    float xx = x * x;
    return xx < 0.25 ? 1.0 - xx / 6.0 * (1.0 - xx / 20.0 * (1.0 - xx / 42.0)) : sin(x) / x;
}

// Maps two uniform random numbers to a direction about +Y that is uniform over the cone's solid angle.
vec3 direction_in_cone(vec2 u, float half_angle) {
    float half_sine = 0.5 * half_angle * sinc(0.5 * half_angle);
    float drop = min(2.0 * half_sine * half_sine * u.x, 2.0);
    vec2 across = unit_circle_point(u.y) * sqrt(drop * (2.0 - drop));
    return vec3(across.x, 1.0 - drop, across.y);
}

// Returns a rotation matrix that takes +Y to the unit vector `to`. It is the identity for +Y itself.
mat3 basis_with_up(vec3 to) {
    float side = to.y >= 0.0 ? 1.0 : -1.0;
    vec2 lean = to.xz / (1.0 + abs(to.y));
    vec3 x = vec3(1.0 - to.x * lean.x, -side * to.x, -to.x * lean.y);
    return mat3(x, to, cross(x, to));
}

uint divide_up(uint count, uint size) {
    return (count + size - 1u) / size;
}

// Tests the bits, because a driver may assume that arithmetic never produces a NaN.
bool is_finite(float x) {
    return (floatBitsToUint(x) & 0x7F800000u) != 0x7F800000u;
}

// Returns bits that compare as unsigned integers in the same order as the floats. The result is never zero.
uint ordered_bits(float x) {
    uint bits = floatBitsToUint(x);
    return bits >= 0x80000000u ? ~bits : bits | 0x80000000u;
}

float from_ordered_bits(uint bits) {
    return uintBitsToFloat(bits >= 0x80000000u ? bits & 0x7FFFFFFFu : ~bits);
}

// Returns position + move. Far from the origin a float is too coarse for a slow particle's move, and plain rounding
// would lose the same part of it at every step. There the sum is dithered, by a sequence over the particle's age whose
// errors cancel.
vec3 dithered_add(vec3 position, vec3 move, float steps) {
    const float FAR = 32.0;
    float dither = fract(float(uint(int(steps)) * 2654435769u >> 8u) / 16777216.0 + fract(steps) * 0.618034) - 0.5;
    vec3 spacing = uintBitsToFloat(floatBitsToUint(position) & 0x7F800000u) / 8388608.0;
    bvec3 dithered = greaterThanEqual(abs(position) * abs(sign(move)), vec3(FAR));
    precise vec3 sum = position + (move + mix(vec3(0.0), 0.999 * dither * spacing, dithered));
    return sum;
}
