// The screen-space segments of trails and ribbons. Each pixel finds its own coordinates in a segment. A strip therefore
// keeps its width around any corner, its texture does not shear along a triangle's edge, and no pixel of a corner is
// drawn twice.
#include "lib/render/view.glsl"

// A point's first texel holds its position and its half-width, whose sign bit is set where a strip begins. Its second
// texel holds its intensity: how much radiance it adds, or how much it covers. For a band, that is followed by a
// vector: the axis that it faces, or half of its span.
const int POINT_TEXELS = 2; // Mirrored in render/renderers/strips.cpp.

bool is_joined_to_previous(vec4 point) {
    return floatBitsToInt(point.w) >= 0;
}

// Returns the interval of a line segment that is in front of the camera, as fractions of its length.
vec2 visible_span(vec3 from, vec3 to) {
    vec4 a = to_clip(from);
    vec4 b = to_clip(to);
    vec2 clearance = vec2(a.z + a.w, b.z + b.w);
    float crossing = clearance.x == clearance.y ? 0.0 : clearance.x / (clearance.x - clearance.y);
    return mix(vec2(0.0, 1.0), vec2(crossing), lessThan(clearance, vec2(0.0)));
}

// The kinds of joint between one segment and the next.
const uint NO_SEGMENT = 0u;
const uint FLAT_END = 1u;
const uint MITRE = 2u;   // The two segments share the line that bisects their angle.
const uint OVERLAP = 3u; // The segments are too short for a mitre, so each pixel goes to the more visible one.

// Lengths are in pixels. Members with two parts have one for each end.
struct Segment {
    vec2 from, to;
    vec2 radii;
    vec2 intensities;
    vec4 tangents; // The strip's tangents, which bisect the directions of the two segments that meet there.
    uvec2 joints;
};

const int SEGMENT_TEXELS = 3; // Mirrored in render/renderers/strips.cpp.

const float MIN_SEGMENT_LENGTH = 0.01; // The direction of a shorter segment would be mostly rounding error.

vec2 direction_of(Segment segment) {
    vec2 direction = segment.to - segment.from;
    return length(direction) > MIN_SEGMENT_LENGTH ? normalize(direction) : segment.tangents.xy;
}

struct SegmentCoordinates {
    bool covered;
    float along;  // From 0 to 1.
    float across; // From -1 at the left edge to 1 at the right.
    vec2 offset;  // From the centre line.
};

SegmentCoordinates segment_coordinates(Segment segment, vec2 pixel) {
    vec2 direction = direction_of(segment);
    vec4 offsets = vec4(pixel - segment.from, pixel - segment.to);
    // The pixel's distance inside each end, for a square cut and for a mitred cut.
    vec2 square = vec2(dot(offsets.xy, direction), -dot(offsets.zw, direction));
    vec2 slanted = vec2(dot(offsets.xy, segment.tangents.xy), -dot(offsets.zw, segment.tangents.zw));
    bvec2 mitred = equal(segment.joints, uvec2(MITRE));
    vec2 inside = mix(mix(square, max(square, slanted), equal(segment.joints, uvec2(OVERLAP))), slanted, mitred);

    // Lines of equal `along` fan out from one mitre to the other, so that a texture is continuous.
    vec2 cosines = max(vec2(dot(direction, segment.tangents.xy), dot(direction, segment.tangents.zw)), 1e-3);
    vec2 lengths = mix(square, slanted / cosines, mitred);
    float along = lengths.x / max(lengths.x + lengths.y, 1e-9);

    vec2 right = vec2(direction.y, -direction.x);
    vec2 offset = square.x < 0.0 ? offsets.xy : square.y < 0.0 ? offsets.zw : right * dot(offsets.xy, right);
    float across = length(offset) / max(mix(segment.radii.x, segment.radii.y, clamp(along, 0.0, 1.0)), 1e-9);
    return SegmentCoordinates(segment.joints.x != NO_SEGMENT && inside.x >= 0.0 && inside.y > 0.0 && across <= 1.0,
                              along, dot(offset, right) < 0.0 ? -across : across, offset);
}
