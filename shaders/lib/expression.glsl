// What the code of expressions calls. effect/expression/language.cpp has the words for it.
#include "lib/color.glsl"
#include "lib/instance.glsl"
#include "lib/noise.glsl"

#define NOT_A_NUMBER uintBitsToFloat(0x7FC00000u)

// Holds a value within its range, but lets a NaN or an infinity through, to be found and counted.
vec4 held_within(vec4 value, float least, float most) {
    return is_finite(dot(value, vec4(1.0))) ? clamp(value, least, most) : vec4(NOT_A_NUMBER);
}

// GLSL's own leave much undefined: large angles, powers of negative numbers, and edges that meet.
float wrap(float a, float b) {
    return a - b * floor(a / b);
}

float sine(float a) {
    return sin(a - 2.0 * PI * round(a / (2.0 * PI)));
}

float tangent(float a) {
    return tan(a - PI * round(a / PI));
}

float angle_of(float y, float x) {
    return x == 0.0 ? 0.5 * PI * sign(y) : atan(y, x);
}

float power(float a, float b) {
    if (a == 0.0) {
        return b < 0.0 ? NOT_A_NUMBER : float(b == 0.0);
    }
    return a < 0.0 && b != floor(b) ? NOT_A_NUMBER : pow(abs(a), b) * (wrap(b, 2.0) == 1.0 ? sign(a) : 1.0);
}

float ease(float a, float b, float x) {
    float u = a == b ? step(a, x) : clamp((x - a) / (b - a), 0.0, 1.0);
    return u * u * (3.0 - 2.0 * u);
}

float random_between(Random random, float a, float b) {
    return mix(a, b, random4(random, 0u).x);
}

#define BY_PARTS(T, call) { T result; for (int i = 0; i < result.length(); ++i) { result[i] = call; } return result; }
#define DEFINE_FOR_VECTOR(T)                                                                       \
    T wrap(T a, T b) BY_PARTS(T, wrap(a[i], b[i]))                                                 \
    T sine(T a) BY_PARTS(T, sine(a[i]))                                                            \
    T tangent(T a) BY_PARTS(T, tangent(a[i]))                                                      \
    T angle_of(T y, T x) BY_PARTS(T, angle_of(y[i], x[i]))                                         \
    T power(T a, T b) BY_PARTS(T, power(a[i], b[i]))                                               \
    T ease(T a, T b, T x) BY_PARTS(T, ease(a[i], b[i], x[i]))                                      \
    T random_between(Random random, T a, T b) BY_PARTS(T, mix(a[i], b[i], random4(random, 0u)[i]))
DEFINE_FOR_VECTOR(vec2)
DEFINE_FOR_VECTOR(vec3)
DEFINE_FOR_VECTOR(vec4)

Random keyed(Random random, uint key) {
    random.module ^= key;
    return random;
}
