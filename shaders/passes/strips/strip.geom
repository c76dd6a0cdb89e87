// Covers the segment between two points, the older first, with a screen-space rectangle.
#define EXPANDS_LINES
#include "lib/expansion/corners.glsl"
#include "lib/strips/varyings.glsl"

flat out SegmentVaryings segment_varyings;
flat out PackedSegment packed_segment;

// An oriented rectangle that holds all of a segment's pixels.
struct Rectangle {
    vec2 centre;
    mat2 axes; // Along the segment, and to its right.
    vec2 half_size;
};

Rectangle rectangle_of(Segment s) {
    // The rasterizer snaps corners, and must miss no pixel that segment_coordinates counts as covered.
    const float MARGIN = 0.1;
    vec2 direction = direction_of(s);
    vec2 right = vec2(direction.y, -direction.x);
    float radius = max(s.radii.x, s.radii.y);
    vec2 beyond = radius * abs(vec2(dot(s.tangents.xy, right), dot(s.tangents.zw, right)));
    return Rectangle(0.5 * (s.from + s.to + direction * (beyond.y - beyond.x)), mat2(direction, right),
                     vec2(0.5 * (distance(s.from, s.to) + beyond.x + beyond.y), radius) + MARGIN);
}

bool has_separating_axis(Rectangle a, Rectangle b) {
    vec2 extent = abs(b.axes[0] * a.axes) * b.half_size.x + abs(b.axes[1] * a.axes) * b.half_size.y;
    return any(greaterThan(abs((b.centre - a.centre) * a.axes), a.half_size + extent));
}

// Returns the furthest segment, in the direction `stride`, that overlaps this one from beyond an OVERLAP joint. More
// than a few widths along the strip, an overlap counts as a crossing, and is drawn twice.
int furthest_overlap(int n, Segment own, int stride) {
    const int MAX_VISITED = 64;
    const float MAX_RADII = 8.0;
    float remaining = MAX_RADII * max(own.radii.x, own.radii.y);
    int side = max(stride, 0);
    uint joint = own.joints[side];
    int reached = n;
    int furthest = n;
    Rectangle box = rectangle_of(own);
    bool overlaps = false;
    for (int visited = 0; visited < MAX_VISITED && remaining > 0.0 && joint >= MITRE; ++visited) {
        overlaps = overlaps || joint == OVERLAP;
        reached += stride;
        Segment other = load_segment(reached);
        remaining -= distance(other.from, other.to);
        joint = other.joints[side];
        Rectangle other_box = rectangle_of(other);
        furthest = overlaps && !has_separating_axis(box, other_box) && !has_separating_axis(other_box, box) ? reached
                                                                                                            : furthest;
    }
    return furthest;
}

void expand(PointData older, PointData newer) {
    int n = older.index;
    Segment own = load_segment(n);
    if (own.joints.x == NO_SEGMENT || direction_of(own) == vec2(0.0)) {
        return;
    }
    vec2 span = visible_span(older.varyings.position, newer.varyings.position);
    SegmentVaryings varyings;
    varyings.older = mix_ends(to_strip_end(older.varyings), to_strip_end(newer.varyings), span.x);
    varyings.newer = mix_ends(to_strip_end(older.varyings), to_strip_end(newer.varyings), span.y);
    varyings.constants = vec4(to_clip(varyings.older.position_and_u.xyz).w, to_clip(varyings.newer.position_and_u.xyz).w,
                              older.varyings.scale, older.varyings.instance);
    varyings.indices = ivec4(furthest_overlap(n, own, -1), furthest_overlap(n, own, 1), n, 0);
#ifdef HAS_MATERIAL
    varyings.indices.w = int(birth_in(older.varyings));
#endif

    Rectangle box = rectangle_of(own);
    for (int corner = FIRST_CORNER; corner < END_CORNER; ++corner) {
        vec2 pixel = box.centre + box.axes * (box.half_size * vec2(ivec2(corner >> 1, corner & 1) * 2 - 1));
        gl_Position = vec4(pixel / screen_size * 2.0 - 1.0, 0.0, 1.0);
        segment_varyings = varyings;
        packed_segment = PackedSegment(vec4(own.from, own.to), vec4(own.radii, own.intensities), own.tangents, own.joints);
        emit_corner();
    }
}

#include "lib/expansion/geometry_main.glsl"
