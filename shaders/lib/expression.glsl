// What the code of expressions calls. effect/expression/language.cpp has the words for it.
#include "lib/color.glsl"
#include "lib/instance.glsl"
#include "lib/noise.glsl"

// Holds a value within its range, but lets a NaN or an infinity through, to be found and counted.
vec4 held_within(vec4 value, float least, float most) {
    return is_finite(dot(value, vec4(1.0))) ? clamp(value, least, most) : vec4(uintBitsToFloat(0x7FC00000u));
}

#define FOR_EACH_WIDTH(DEFINE) DEFINE(float) DEFINE(vec2) DEFINE(vec3) DEFINE(vec4)

// GLSL's own leave much undefined: sines of large angles, and powers of negative numbers.
#define DEFINE_FUNCTIONS(T)                                                                        \
    T wrap(T a, T b) { return a - b * floor(a / b); }                                              \
    T sine(T a) { return sin(a - 2.0 * PI * round(a / (2.0 * PI))); }                              \
    T power(T a, T b) {                                                                            \
        T odd = step(0.5, wrap(b, T(2.0)));                                                        \
        return pow(max(abs(a), 1e-37), b) * mix(T(1.0), sign(a), odd);                             \
    }                                                                                              \
    T ease(T a, T b, T x) {                                                                        \
        T u = clamp((x - a) / (b - a), 0.0, 1.0);                                                  \
        return u * u * (3.0 - 2.0 * u);                                                            \
    }                                                                                              \
    T random_between(Random random, T a, T b) { return mix(a, b, T(random4(random, 0u))); }
FOR_EACH_WIDTH(DEFINE_FUNCTIONS)

Random keyed(Random random, uint key) {
    random.module ^= key;
    return random;
}
