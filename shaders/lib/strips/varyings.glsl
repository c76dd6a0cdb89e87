// The values that passes/strips/strip.geom passes to the pixels of a segment.
#include "lib/render/varyings.glsl"
#include "lib/strips/segment.glsl"

READ_BUFFER(uvec4, segments);

Segment load_segment(int n) {
    vec4 ends = uintBitsToFloat(BUFFER_FETCH(segments, SEGMENT_TEXELS * n));
    uvec4 sizes = BUFFER_FETCH(segments, SEGMENT_TEXELS * n + 1);
    vec2 roots = unpackHalf2x16(sizes.z); // Square roots are stored, so that any intensity fits in a half float.
    return Segment(ends.xy, ends.zw, uintBitsToFloat(sizes.xy), roots * roots,
                   uintBitsToFloat(BUFFER_FETCH(segments, SEGMENT_TEXELS * n + 2)), uvec2(sizes.w & 3u, sizes.w >> 2u));
}

// What the vertex shader passes to that geometry shader.
struct PointData {
    SurfaceVaryings varyings;
    int index;
};

// The SurfaceVaryings that change along a strip, packed, because WebGPU allows only 16 vectors between stages.
struct StripEnd {
    vec4 position_and_u;
    vec4 color;
    vec4 surface; // The frame, dissolve, lit and age.
#ifdef HAS_MATERIAL
    vec4 particle;
#endif
#ifdef MOTION_VECTORS
    vec3 velocity;
    vec2 stretch;
#endif
};

struct SegmentVaryings {
    StripEnd older, newer;
    vec4 constants; // The clip-space w of each end, for perspective correction, and then the scale and the instance.
    ivec4 indices;  // The first and the last segment that may overlap this one, its own index, and the birth number.
};

// A Segment, packed for the same reason.
struct PackedSegment {
    vec4 ends;
    vec4 radii_and_intensities;
    vec4 tangents;
    uvec2 joints;
};

StripEnd to_strip_end(SurfaceVaryings p) {
    StripEnd end;
    end.position_and_u = vec4(p.position, p.uv.x);
    end.color = p.color;
    end.surface = vec4(p.frame, p.dissolve, p.lit, p.age);
#ifdef HAS_MATERIAL
    end.particle = p.particle;
#endif
#ifdef MOTION_VECTORS
    end.velocity = p.velocity;
    end.stretch = p.stretch;
#endif
    return end;
}

StripEnd mix_ends(StripEnd a, StripEnd b, float fraction) {
    a.position_and_u = mix(a.position_and_u, b.position_and_u, fraction);
    a.color = mix(a.color, b.color, fraction);
    a.surface = mix(a.surface, b.surface, fraction);
#ifdef HAS_MATERIAL
    a.particle = mix(a.particle, b.particle, fraction);
#endif
#ifdef MOTION_VECTORS
    a.velocity = mix(a.velocity, b.velocity, fraction);
    a.stretch = mix(a.stretch, b.stretch, fraction);
#endif
    return a;
}

SurfaceVaryings varyings_along(SegmentVaryings ends, float fraction) {
    StripEnd at = mix_ends(ends.older, ends.newer, fraction);
    SurfaceVaryings p;
    p.position = at.position_and_u.xyz;
    p.normal = UP;
    p.uv = vec2(at.position_and_u.w, 0.0);
    p.color = at.color;
    p.frame = at.surface.x;
    p.dissolve = at.surface.y;
    p.lit = at.surface.z;
    p.age = at.surface.w;
    p.random = 0.0;
    p.scale = ends.constants.z;
    p.instance = ends.constants.w;
#ifdef HAS_MATERIAL
    p.particle = at.particle;
    p.birth = split_birth(uint(ends.indices.w));
#endif
#ifdef MOTION_VECTORS
    p.velocity = at.velocity;
    p.stretch = at.stretch;
#endif
#ifdef IS_TREE
    p.half_width = 0.5;
#endif
    return p;
}
