// Evaluates curves and paths, which are rows of a texture that compiler/parameter_block.cpp fills.
uniform sampler2D curves;

vec4 curve_texel(int row, int column) {
    return texelFetch(curves, ivec2(column, row), 0);
}

// Evaluates a curve from evenly spaced samples. It interpolates by hand, because a texture unit filters with only eight
// fractional bits.
vec4 curve_value(int row, float phase) {
    float along = clamp(phase, 0.0, 1.0) * float(CURVE_SAMPLES - 1);
    int left = clamp(int(along), 0, CURVE_SAMPLES - 2);
    vec4 before = curve_texel(row, left);
    return before + (curve_texel(row, left + 1) - before) * (along - float(left));
}

// Evaluates a curve from its keyframes. Motion needs this, so that a jump stays a jump and speed is smooth. Five rows
// hold each span's times, its first value, its rise, and its two tangent terms.
vec4 keyframe_value(int row, float phase) {
    int low = 0;
    int high = int(curve_texel(row, 0).z) - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (curve_texel(row, middle).x <= phase) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    vec2 span = curve_texel(row, low).xy;
    float u = clamp((phase - span.x) / max(span.y - span.x, 1e-30), 0.0, 1.0);
    vec4 bend = curve_texel(row + 3, low) * (1.0 - u) - curve_texel(row + 4, low) * u;
    return curve_texel(row + 1, low) + u * (curve_texel(row + 2, low) + (1.0 - u) * bend);
}

// Returns the value of one of a curve's keyframes, each of which is equally likely.
vec4 palette_value(int row, float random) {
    return curve_texel(row + 1, int(random * curve_texel(row, 0).z));
}

float speed_phase(EvalContext context, float slow, float fast) {
    return (length(context.particle.velocity) - slow) / (fast == slow ? 1e-9 : fast - slow);
}

// A path's row holds positions that are evenly spaced along it, with the path's length in w.
struct Path {
    int row;
};

float length_of(Path path) {
    return curve_texel(path.row, 0).w;
}

bool is_loop(Path path) {
    return distance(curve_texel(path.row, 0), curve_texel(path.row, CURVE_SAMPLES - 1)) <= 1e-6 * length_of(path);
}

// `fraction` is a fraction of the path's length. A loop wraps around, and any other path stops at its ends.
vec3 place_on(Path path, float fraction) {
    return curve_value(path.row, is_loop(path) ? fract(fraction) : fraction).xyz;
}

vec3 path_tangent(Path path, float fraction) {
    const float STEP = 1.0 / float(CURVE_SAMPLES - 1);
    fraction = is_loop(path) ? fraction : clamp(fraction, 0.0, 1.0);
    return normalize_or_up(place_on(path, fraction + STEP) - place_on(path, fraction - STEP));
}
