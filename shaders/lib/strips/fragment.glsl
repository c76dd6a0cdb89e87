// Computes the varyings of one pixel of a strip, in the fragment shader.
#include "lib/strips/varyings.glsl"

flat in SegmentVaryings segment_varyings;
flat in PackedSegment packed_segment;

Segment own_segment() {
    return Segment(packed_segment.ends.xy, packed_segment.ends.zw, packed_segment.radii_and_intensities.xy,
                   packed_segment.radii_and_intensities.zw, packed_segment.tangents, packed_segment.joints);
}

// Estimates how visible segment n is at this pixel, or returns -1 if it does not cover the pixel. A square profile is
// given a slight slope, so that equal segments meet half-way.
float weight_of_segment(int n) {
    Segment other = load_segment(n);
    SegmentCoordinates coordinates = segment_coordinates(other, gl_FragCoord.xy);
    float inside = 1.0 - coordinates.across * coordinates.across;
    bool is_flat = is_square(CONSTANT_PARAMETERS.surface) && !CONSTANT_PARAMETERS.surface.has_texture;
    return coordinates.covered ? mix(other.intensities.x, other.intensities.y, clamp(coordinates.along, 0.0, 1.0)) *
                                     (is_flat ? 1.0 + 0.01 * inside : inside * inside)
                               : -1.0;
}

// Of the segments that cover a pixel, the most visible one draws it, so that a faded tail cuts no hole in a bright
// head.
bool owns_pixel(SegmentCoordinates coordinates) {
    ivec3 indices = segment_varyings.indices.xyz;
    int tries = 2 * max(indices.z - indices.x, indices.y - indices.z);
    bool owns = coordinates.covered;
    float own = 0.0;
    // This segment is weighed by the same code as the others, so that all weights round alike. Most pixels lose to a
    // nearby segment, so those are tried next.
    for (int i = 0; owns && tries > 0 && i <= tries; ++i) {
        int n = clamp(indices.z + ((i & 1) == 0 ? i / 2 : -(i + 1) / 2), indices.x, indices.y);
        float weight = weight_of_segment(n);
        own = i == 0 ? weight : own;
        owns = own >= 0.0 && (weight < own || (weight == own && n >= indices.z));
    }
    return owns;
}

#ifdef MOTION_VECTORS
// dFdx and dFdy would not work, because a segment may be narrower than the pixels that they compare.
mat2 strip_uv_gradients() {
    Segment segment = own_segment();
    vec2 direction = direction_of(segment);
    float along = (segment_varyings.newer.position_and_u.w - segment_varyings.older.position_and_u.w) /
                  max(distance(segment.from, segment.to), MIN_SEGMENT_LENGTH);
    return transpose(mat2(direction * along, vec2(direction.y, -direction.x) / (segment.radii.x + segment.radii.y)));
}
#endif

SurfaceVaryings strip_varyings(out bool covered) {
    SegmentCoordinates coordinates = segment_coordinates(own_segment(), gl_FragCoord.xy);
    covered = owns_pixel(coordinates);
    vec2 weights = vec2(1.0 - coordinates.along, coordinates.along) / segment_varyings.constants.xy;
    float fraction = weights.y / max(weights.x + weights.y, 1e-20);
    SurfaceVaryings p = varyings_along(segment_varyings, clamp(fraction, 0.0, 1.0));
    vec3 lateral = mat2x3(camera) * coordinates.offset;
    // The normal bends outward, so that the strip is lit like a tube.
    p.normal = 0.6 * toward_camera(p.position) + normalize_or_up(lateral) * abs(coordinates.across);
    p.position += lateral * metres_per_pixel(p.position);
    p.uv.y = 0.5 + 0.5 * coordinates.across;
#ifdef MOTION_VECTORS
    p.velocity += lateral * metres_per_pixel(p.position) * p.stretch.y;
#endif
    return p;
}
