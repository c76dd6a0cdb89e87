// Projects the segment from each point to the next, and chooses its joints. One thread per point.
#include "lib/strips/segment.glsl"
#include "lib/pool/live_pages.glsl"

layout(local_size_x = PAGE_SIZE) in;

READ_BUFFER(uint, counts);
READ_BUFFER(uvec4, points);
WRITABLE_BUFFER(writeonly, uvec4, segments);

// Beyond either end, returns a point that joins nothing.
vec4 point_at(int n) {
    return n >= 0 && n < int(BUFFER_FETCH(counts, 1).x) ? uintBitsToFloat(BUFFER_FETCH(points, POINT_TEXELS * n))
                                                      : vec4(-1.0);
}

// Returns a point's position and radius in pixels.
vec3 projected(vec4 point) {
    vec4 clip = to_clip(point.xyz);
    return vec3((clip.xy / clip.w * 0.5 + 0.5) * screen_size, abs(point.w) * pixels_per_metre / clip.w);
}

// Projects the part of a segment that is in front of the camera, and returns whether there is any.
bool project_segment(vec4 older, vec4 newer, out vec3 from, out vec3 to) {
    vec2 span = visible_span(older.xyz, newer.xyz);
    older.w = abs(older.w);
    from = projected(span.x > 0.0 ? mix(older, newer, span.x) : older);
    to = projected(span.y < 1.0 ? mix(older, newer, span.y) : newer);
    return is_joined_to_previous(newer) && span.x < span.y;
}

// Returns the offset from point n to the nearest distinct point along the strip, in the direction `stride` (1 or -1),
// or zero if there is none.
vec2 direction_from(int n, int stride) {
    const int MAX_VISITED = 16;
    vec2 direction = vec2(0.0);
    vec2 here = projected(point_at(n)).xy;
    bool searching = true;
    for (int visited = 0; visited < MAX_VISITED && searching; ++visited) {
        int older = n + visited * stride + min(stride, 0);
        vec3 from, to;
        bool exists = project_segment(point_at(older), point_at(older + 1), from, to);
        direction = exists ? (stride > 0 ? to : from).xy - here : direction;
        searching = exists && length(direction) <= MIN_SEGMENT_LENGTH;
    }
    return length(direction) > MIN_SEGMENT_LENGTH ? direction : vec2(0.0);
}

// Both segments at a point get their joint from this function, so they leave no gap. `own` is the caller's direction.
uint joint_at(int n, vec2 own, out vec2 tangent) {
    vec4 point = point_at(n);
    vec2 back = direction_from(n, -1);
    vec2 ahead = direction_from(n, 1);
    if (visible_span(point.xyz, point.xyz).y == 0.0 || back == vec2(0.0) || ahead == vec2(0.0)) {
        vec2 only = length(own) > MIN_SEGMENT_LENGTH ? own : ahead - back;
        tangent = only == vec2(0.0) ? only : normalize(only);
        return FLAT_END;
    }
    vec2 direction = normalize(ahead);
    vec2 right = vec2(direction.y, -direction.x);
    tangent = direction - normalize(back);
    tangent = length(tangent) > 1e-3 ? normalize(tangent) : right;
    // On the inside of the bend, a mitre extends back by the radius times the tangent of half the angle.
    bool fits = projected(point).z * abs(dot(tangent, right)) <=
                0.5 * min(length(back), length(ahead)) * dot(tangent, direction);
    return fits ? MITRE : OVERLAP;
}

void main() {
    int n = int(THREAD_SLOT);
    if (n >= int(BUFFER_FETCH(counts, 1).x)) {
        return;
    }
    vec3 from, to;
    bool exists = project_segment(point_at(n), point_at(n + 1), from, to);
    vec4 tangents;
    uvec2 joints = uvec2(joint_at(n, to.xy - from.xy, tangents.xy), joint_at(n + 1, to.xy - from.xy, tangents.zw));
    BUFFER_STORE(segments, SEGMENT_TEXELS * n, floatBitsToUint(vec4(from.xy, to.xy)));
    vec2 intensities = uintBitsToFloat(
        uvec2(BUFFER_FETCH(points, POINT_TEXELS * n + 1).x, BUFFER_FETCH(points, POINT_TEXELS * (n + int(exists)) + 1).x));
    BUFFER_STORE(segments, SEGMENT_TEXELS * n + 1,
               uvec4(floatBitsToUint(vec2(from.z, to.z)), packHalf2x16(sqrt(intensities)),
                     exists ? joints.x | joints.y << 2u : NO_SEGMENT));
    BUFFER_STORE(segments, SEGMENT_TEXELS * n + 2, floatBitsToUint(tangents));
}
