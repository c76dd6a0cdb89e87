// The functions that generated expression code calls. effect/expression/language.cpp maps the language onto them.
#include "lib/color.glsl"
#include "lib/math/double_float.glsl"
#include "lib/math/pose.glsl"
#include "lib/effect/time.glsl"
#include "lib/noise.glsl"

#define NOT_A_NUMBER uintBitsToFloat(0x7FC00000u)

// Lets a NaN or an infinity through, so that it is detected and counted later.
vec4 clamp_if_finite(vec4 value, float low, float high) {
    return is_finite(dot(value, vec4(1.0))) ? clamp(value, low, high) : vec4(NOT_A_NUMBER);
}

// Wraps a periodic value. Beyond 100 periods it returns to the second period, so it never reaches the end of its range.
vec4 within_periods(DoubleFloat value, float period) {
    vec4 plain = df_rounded(value);
    vec4 signed_period = sign(plain) * period;
    return mix(plain, signed_period + df_wrap(value, df(signed_period)), greaterThan(abs(plain), vec4(100.0 * period)));
}

// A GPU's quotient may be a few bits off, so 6 / 3 could round down to 1. These functions correct an `estimate` of a /
// b.
float corrected_quotient(float a, float b, float estimate) {
    float nearest = round(estimate);
    precise float whole = nearest + round((a - nearest * b) / b);
    precise float multiple = whole * b;
    return multiple == a ? whole : estimate;
}

float corrected_remainder(float a, float b, float estimate) {
    precise float rest = a - b * floor(corrected_quotient(a, b, estimate));
    return rest + (rest * b < 0.0 ? b : abs(rest) >= abs(b) ? -b : 0.0);
}

float quotient(float a, float b) {
    return corrected_quotient(a, b, a / b);
}

float wrap(float a, float b) {
    return corrected_remainder(a, b, a / b);
}

// GLSL's built-ins are undefined for large angles, powers of negative numbers and equal edges. These are not.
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

#define PER_COMPONENT(T, call)                                                                                         \
    {                                                                                                                  \
        T result;                                                                                                      \
        for (int i = 0; i < result.length(); ++i) {                                                                    \
            result[i] = call;                                                                                          \
        }                                                                                                              \
        return result;                                                                                                 \
    }
#define DEFINE_FOR_VECTOR(T)                                                                                           \
    T quotient(T a, T b) PER_COMPONENT(T, quotient(a[i], b[i]))                                                        \
    T wrap(T a, T b) PER_COMPONENT(T, wrap(a[i], b[i]))                                                                \
    T sine(T a) PER_COMPONENT(T, sine(a[i]))                                                                           \
    T tangent(T a) PER_COMPONENT(T, tangent(a[i]))                                                                     \
    T angle_of(T y, T x) PER_COMPONENT(T, angle_of(y[i], x[i]))                                                        \
    T power(T a, T b) PER_COMPONENT(T, power(a[i], b[i]))                                                              \
    T ease(T a, T b, T x) PER_COMPONENT(T, ease(a[i], b[i], x[i]))                                                     \
    T random_between(Random random, T a, T b) PER_COMPONENT(T, mix(a[i], b[i], random4(random, 0u)[i]))
DEFINE_FOR_VECTOR(vec2)
DEFINE_FOR_VECTOR(vec3)
DEFINE_FOR_VECTOR(vec4)

Random keyed_random(Random random, uint key) {
    random.module ^= key;
    return random;
}
