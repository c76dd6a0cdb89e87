// Draws a strip that does not face the camera as triangles in the world, along a smooth curve through its points. Each
// point has the vertices that join it to the next.
#include "lib/strips/point.glsl"
#include "lib/strips/segment.glsl"

READ_BUFFER(uvec4, points);

out SurfaceVaryings varyings;

bool is_span() {
    return CONSTANT_PARAMETERS.strip.facing == STRIP_FACING_SPAN;
}

// Returns a point's centre, and its axis or half of its span.
mat2x3 section_at(int n) {
    return mat2x3(uintBitsToFloat(BUFFER_FETCH(points, POINT_TEXELS * n).xyz),
                  uintBitsToFloat(BUFFER_FETCH(points, POINT_TEXELS * n + 1).yzw));
}

float half_width_at(int n) {
    return abs(uintBitsToFloat(BUFFER_FETCH(points, POINT_TEXELS * n).w));
}

bool joins_next(int n) {
    return n >= 0 && n + 1 < point_count() &&
           is_joined_to_previous(uintBitsToFloat(BUFFER_FETCH(points, POINT_TEXELS * (n + 1))));
}

float chord_length(mat2x3 chord) {
    return max(sqrt(dot(chord[0], chord[0]) + (is_span() ? dot(chord[1], chord[1]) : 0.0)), 1e-6);
}

// Returns the slope, for each length of `own`, of the parabola through it and a neighbouring chord.
mat2x3 slope_between(mat2x3 own, mat2x3 other) {
    vec2 lengths = vec2(chord_length(own), chord_length(other));
    return (own * lengths.y + other * (lengths.x * lengths.x / lengths.y)) / (lengths.x + lengths.y);
}

// Evaluates the cubic Hermite spline from point n to the next.
mat2x3 section_along(int n, float t, out mat2x3 slope) {
    mat2x3 chord = section_at(n + 1) - section_at(n);
    bvec2 continues = bvec2(joins_next(n - 1), joins_next(n + 1));
    mat2x3 first = continues.x ? slope_between(chord, section_at(n) - section_at(n - 1)) : chord;
    mat2x3 last = continues.y ? slope_between(chord, section_at(n + 2) - section_at(n + 1)) : 2.0 * chord - first;
    first = continues.x ? first : 2.0 * chord - last;
    mat2x3 square = 3.0 * chord - 2.0 * first - last;
    mat2x3 cube = first + last - 2.0 * chord;
    slope = first + t * (2.0 * square + 3.0 * t * cube);
    return section_at(n) + t * (first + t * (square + t * cube));
}

// Returns the part of the way between two points that exists at the frame's time.
vec2 existing_span(ParticleSnapshot older, ParticleSnapshot newer) {
    float interval = max(older.age - newer.age, 1e-9);
    vec2 span = vec2(0.0, newer.age < 0.0 ? older.age / interval : 1.0);
#ifdef TRAIL_POINTS
    span.x = max(older.age - older.lifetime, 0.0) / interval;
#endif
    return span;
}

SurfaceVaryings point_varyings(int n, out ParticleSnapshot particle) {
    float u, width;
    RenderParticle s = load_strip_point(n, u);
    particle = s.context.particle;
    SurfaceVaryings p = varyings_of(s);
    p.color = apply(PARAMETERS_FOR(s.context), s, width);
    p.uv.x = u;
    p.random = 0.0;
    return p;
}

SurfaceVaryings mix_points(SurfaceVaryings a, SurfaceVaryings b, float fraction) {
    a.uv = mix(a.uv, b.uv, fraction);
    a.color = mix(a.color, b.color, fraction);
    a.frame = mix(a.frame, b.frame, fraction);
    a.dissolve = mix(a.dissolve, b.dissolve, fraction);
    a.lit = mix(a.lit, b.lit, fraction);
    a.age = mix(a.age, b.age, fraction);
#ifdef HAS_MATERIAL
    a.particle = mix(a.particle, b.particle, fraction);
#endif
#ifdef MOTION_VECTORS
    a.velocity = mix(a.velocity, b.velocity, fraction);
#endif
    return a;
}

void main() {
    int pieces = int(CONSTANT_PARAMETERS.strip.subdivisions);
    int n = gl_VertexID / (6 * pieces);
    gl_Position = vec4(0.0, 0.0, 0.0, 1.0); // The last point of a strip has triangles with no area.
    if (!joins_next(n)) {
        return;
    }
    vec2 corner = grid_corner(gl_VertexID);
    float fraction = (float(gl_VertexID / 6 % pieces) + corner.x) / float(pieces);
    ParticleSnapshot older, newer;
    SurfaceVaryings p = mix_points(point_varyings(n, older), point_varyings(n + 1, newer), fraction);
    vec2 span = existing_span(older, newer);
    float t = mix(span.x, span.y, fraction);

    mat2x3 slope;
    mat2x3 section = section_along(n, t, slope);
    vec3 to_top = is_span() ? section[1]
                            : normalize_or_up(cross(section[1], normalize_or_up(slope[0]))) *
                                  mix(half_width_at(n), half_width_at(n + 1), t);
    p.position = section[0] + to_top * (1.0 - 2.0 * corner.y);
    p.normal = (is_span() ? cross(normalize_or_up(slope[0] + slope[1]), normalize_or_up(to_top)) : section[1]) *
               view_handedness();
    p.uv.y = corner.y;
    varyings = p;
    gl_Position = to_raster(p.position);
}
