const float PI = 3.14159265359;
const vec3 UP = vec3(0.0, 1.0, 0.0);

vec3 direction_or_up(vec3 v) {
    return dot(v, v) > 1e-24 ? normalize(v) : UP;
}

vec2 on_circle(float turns) {
    float angle = 2.0 * PI * turns - PI; // GPUs are most accurate within half a turn of zero.
    return -vec2(cos(angle), sin(angle));
}

// sin(x) / x. A GPU's sine has a fixed absolute error, which the series avoids near zero.
float sinc(float x) {
    float xx = x * x;
    return xx < 0.25 ? 1.0 - xx / 6.0 * (1.0 - xx / 20.0 * (1.0 - xx / 42.0)) : sin(x) / x;
}

// Two uniform numbers as a direction about +Y, uniform over the cone's solid angle.
vec3 direction_in_cone(vec2 u, float half_angle) {
    float half_sine = 0.5 * half_angle * sinc(0.5 * half_angle);
    float drop = min(2.0 * half_sine * half_sine * u.x, 2.0);
    vec2 across = on_circle(u.y) * sqrt(drop * (2.0 - drop));
    return vec3(across.x, 1.0 - drop, across.y);
}

// A rotation that takes +Y to the unit vector `to`. It is the identity for +Y itself.
mat3 turn_up_to(vec3 to) {
    float side = to.y >= 0.0 ? 1.0 : -1.0;
    vec2 lean = to.xz / (1.0 + abs(to.y));
    vec3 x = vec3(1.0 - to.x * lean.x, -side * to.x, -to.x * lean.y);
    return mat3(x, to, cross(x, to));
}

uint divide_up(uint count, uint size) {
    return (count + size - 1u) / size;
}

// By its bits, because a driver may assume that arithmetic never meets a NaN.
bool is_finite(float x) {
    return (floatBitsToUint(x) & 0x7F800000u) != 0x7F800000u;
}

// Bits that compare as the numbers do. They are never zero.
uint ordered_bits(float x) {
    uint bits = floatBitsToUint(x);
    return bits >= 0x80000000u ? ~bits : bits | 0x80000000u;
}

float from_ordered_bits(uint bits) {
    return uintBitsToFloat(bits >= 0x80000000u ? bits & 0x7FFFFFFFu : ~bits);
}

// Depths are metres in front of the camera, and are stored divided by this.
const float FURTHEST = 1e6;
