// Double-float arithmetic, after Dekker (1971): a number is the sum of two floats. It is for values that grow without
// bound, since after a week one float holds the time only to a sixteenth of a second. Not every graphics API has
// doubles.
struct DoubleFloat {
    vec4 high, low;
};

DoubleFloat df(vec4 a) {
    return DoubleFloat(a, vec4(0.0));
}

// Makes a constant from its high and low parts, which are in x and y.
DoubleFloat df_from_pair(vec4 parts) {
    return DoubleFloat(parts.xxxx, parts.yyyy);
}

DoubleFloat df_from_uint(uint count) {
    return DoubleFloat(vec4(count & ~255u), vec4(count & 255u));
}

const DoubleFloat DF_PI = DoubleFloat(vec4(3.14159274), vec4(-8.74227766e-8));

vec4 df_rounded(DoubleFloat a) {
    return a.high + a.low;
}

DoubleFloat df_exact_sum(vec4 a, vec4 b) {
    precise vec4 sum = a + b;
    precise vec4 of_b = sum - a;
    precise vec4 error = (a - (sum - of_b)) + (b - of_b);
    return DoubleFloat(sum, error);
}

// Halves of 12 bits multiply without rounding. A fused multiply-add would also work, but drivers need not fuse it.
DoubleFloat df_exact_product(vec4 a, vec4 b) {
    vec4 a_top = uintBitsToFloat(floatBitsToUint(a) & 0xFFFFF000u);
    vec4 b_top = uintBitsToFloat(floatBitsToUint(b) & 0xFFFFF000u);
    precise vec4 product = a * b;
    precise vec4 error =
        (a_top * b_top - product) + a_top * (b - b_top) + (a - a_top) * b_top + (a - a_top) * (b - b_top);
    return DoubleFloat(product, error);
}

DoubleFloat df_negated(DoubleFloat a) {
    return DoubleFloat(-a.high, -a.low);
}

DoubleFloat df_sum(DoubleFloat a, DoubleFloat b) {
    DoubleFloat sum = df_exact_sum(a.high, b.high);
    return df_exact_sum(sum.high, sum.low + (a.low + b.low));
}

DoubleFloat df_difference(DoubleFloat a, DoubleFloat b) {
    return df_sum(a, df_negated(b));
}

DoubleFloat df_product(DoubleFloat a, DoubleFloat b) {
    DoubleFloat product = df_exact_product(a.high, b.high);
    return df_exact_sum(product.high, product.low + (a.high * b.low + a.low * (b.high + b.low)));
}

DoubleFloat df_quotient(DoubleFloat a, DoubleFloat b) {
    vec4 estimate = df_rounded(a) / df_rounded(b);
    return df_exact_sum(estimate, df_rounded(df_difference(a, df_product(df(estimate), b))) / df_rounded(b));
}

DoubleFloat df_select(bvec4 first, DoubleFloat a, DoubleFloat b) {
    return DoubleFloat(mix(b.high, a.high, first), mix(b.low, a.low, first));
}

DoubleFloat df_min(DoubleFloat a, DoubleFloat b) {
    return df_select(lessThan(df_rounded(a), df_rounded(b)), a, b);
}

DoubleFloat df_max(DoubleFloat a, DoubleFloat b) {
    return df_select(lessThan(df_rounded(a), df_rounded(b)), b, a);
}

DoubleFloat df_vector(DoubleFloat x, DoubleFloat y, DoubleFloat z) {
    return DoubleFloat(vec4(x.high.x, y.high.x, z.high.xx), vec4(x.low.x, y.low.x, z.low.xx));
}

DoubleFloat df_swizzle(DoubleFloat a, ivec4 parts) {
    return DoubleFloat(vec4(a.high[parts.x], a.high[parts.y], a.high[parts.z], a.high[parts.w]),
                       vec4(a.low[parts.x], a.low[parts.y], a.low[parts.z], a.low[parts.w]));
}

// Returns the integer part, and stores the fraction. A value that one float could not tell from an integer counts as
// that integer. Otherwise a time of 0.7 s, times 10, would round down to 6.
DoubleFloat df_split(DoubleFloat a, out vec4 fraction) {
    vec4 whole = floor(a.high);
    precise vec4 rest = (a.high - whole) + a.low;
    vec4 nearest = floor(rest + 0.5);
    bvec4 is_whole = lessThanEqual(abs(rest - nearest), min(1.2e-7 * abs(a.high), 1e-4));
    fraction = mix(fract(rest), vec4(0.0), is_whole);
    return df_exact_sum(whole, mix(floor(rest), nearest, is_whole));
}

DoubleFloat df_floor(DoubleFloat a) {
    vec4 fraction;
    return df_split(a, fraction);
}

vec4 df_fract(DoubleFloat a) {
    vec4 fraction;
    df_split(a, fraction);
    return fraction;
}

// Returns a % b, with the sign of b.
vec4 df_wrap(DoubleFloat a, DoubleFloat b) {
    DoubleFloat quotient = df_quotient(a, b);
    vec4 fraction;
    vec4 rest = df_rounded(df_difference(a, df_product(df_split(quotient, fraction), b)));
    return mix(rest, vec4(0.0), equal(fraction, vec4(0.0)));
}

// Returns the same angle, reduced to within half a turn of zero.
vec4 df_angle(DoubleFloat radians) {
    vec4 turns = floor(df_rounded(radians) / (2.0 * DF_PI.high) + 0.5);
    DoubleFloat whole_turns = df_exact_product(turns, 2.0 * DF_PI.high);
    precise vec4 rest = ((radians.high - whole_turns.high) - whole_turns.low) + (radians.low - turns * 2.0 * DF_PI.low);
    return rest;
}
