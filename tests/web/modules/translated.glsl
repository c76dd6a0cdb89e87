/* {
  "id": "translated",
  "stage": "appearance",
  "description": "Checks GLSL that WGSL spells differently, or lacks. The particle is pure blue if all of it holds.",
  "parameters": [{"name": "one", "type": "number", "default": 1, "range": [0, 1], "description": "Keeps the compiler from folding the checks."}]
} */
int checks = 0;
vec3 verdict = vec3(0.0, 0.0, 1.0);

void check(bool holds) {
    ++checks;
    verdict = holds ? verdict : vec3(verdict.r + 1.0, checks, 0.0);
}

bool close_to(vec4 a, vec4 b) {
    return distance(a, b) < 1e-4;
}

int fall_through(int value) {
    int sum = 0;
    switch (value) {
    case -1:
    case 1: sum += 1;
    case 2: sum += 10; break;
    case 3: return 7;
    default: sum += 100;
    }
    return sum;
}

int odd_sum_below(int limit) {
    int sum = 0, i = 0;
    do {
        if (++i % 2 == 0) {
            continue;
        }
        if (i > 50) {
            break;
        }
        sum += i;
    } while (i + 2 < limit);
    return sum;
}

void swap(inout float a, inout float b) {
    float kept = a;
    a = b;
    b = kept;
}

void apply(Parameters self, inout Particle p) {
    float one = self.one;
    int i = int(one);
    uint u = uint(one);
    vec4 v = vec4(1.0, 2.0, 3.0, 4.0) * one;

    check(ivec4(fall_through(-i), fall_through(2 * i), fall_through(3 * i), fall_through(9 * i)) == ivec4(11, 10, 7, 100));
    check(odd_sum_below(9 * i) == 16 && odd_sum_below(999 * i) == 625);
    check(mod(-one, 3.0) == 2.0 && 7 * i % 4 == 3 && -7 * i / 2 == -3);
    check(-8 * i >> 1 == -4 && 0x80000000u * u >> 31 == 1u && u << 4 == 16u);
    check(ivec4(findMSB(12u * u), findLSB(12 * i), bitCount(7u * u), findMSB(0u * u)) == ivec4(3, 2, 3, -1));
    check(bitfieldExtract(0xF0 * i, 4, 4) == -1 && bitfieldInsert(0u, u, 3, 1) == 8u);
    check(isnan(uintBitsToFloat(0x7FC00000u * u)) && isinf(uintBitsToFloat(0xFF800000u * u)) && !isinf(one));
    check(one < uintBitsToFloat(0x7F800000u) && one < 3.4028234e38);

    mat4 m = mat4(v, v.wxzy * vec4(1, -1, 1, 1), v.ywxx, vec4(0.0, 1.0, 0.0, 5.0));
    check(close_to(inverse(m) * (m * v), v));
    check(close_to(vec4(inverse(mat3(m)) * (mat3(m) * v.xyz), 4.0), v));
    check(close_to(vec4(inverse(mat2(m)) * (mat2(m) * v.xy), 3.0, 4.0), v));
    check(outerProduct(v.xyz, v.zw)[1] == vec3(4.0, 8.0, 12.0));
    check(close_to(vec4(unpackHalf2x16(packHalf2x16(v.xy)), normalize(-3.0 * one), atan(one, 0.0)), vec4(1, 2, -1, 1.5707963)));
    check(close_to(vec4(smoothstep(2.0, 0.0, one), roundEven(2.5 * one), v[i + 1], mix(1.0, 5.0, i > 0)), vec4(0.5, 2, 3, 5)));

    float whole;
    int exponent;
    check(modf(-2.25 * one, whole) == -0.25 && whole == -2.0 && frexp(12.0 * one, exponent) == 0.75 && exponent == 4);
    uvec2 high, low;
    int signed_high, signed_low;
    umulExtended(uvec2(0xFFFFFFFFu, 0x12345678u) * u, uvec2(0xFFFFFFFFu, 0x9ABCDEF0u), high, low);
    imulExtended(-2000000000 * i, 5 * i, signed_high, signed_low);
    check(high == uvec2(0xFFFFFFFEu, 0x0B00EA4Eu) && low == uvec2(1u, 0x242D2080u));
    check(signed_high == -3 && signed_low == -1410065408);
    check(uaddCarry(0xFFFFFFFFu, 2u * u, high.x) == 1u && usubBorrow(u, 2u, high.y) == 0xFFFFFFFFu && high == uvec2(1u));

    float list[3] = float[](one, 2.0, 3.0);
    swap(list[i], list[0]);
    if (i > 1) {
        list[2] = 9.0;
    } else if (i > 0) {
        list[i] += 4.0;
    }
    check(vec3(list[0], list[1], list[2]) == vec3(2.0, 5.0, 3.0));

    precise float sum = 16777216.0 * one + one;
    precise float lost = sum - 16777216.0 * one;
    check(lost == 0.0);

    p.color = vec4(verdict, 1.0);
}
