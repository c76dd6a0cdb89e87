// Draws the strands that trace.comp wrote, all as one triangle strip. Each strand repeats its first and last vertex, so
// that the triangles between two strands are degenerate.
#include "lib/render/varyings.glsl"

READ_BUFFER(uvec4, prepass_output);
READ_BUFFER(uvec4, later_prepass_output);

out SurfaceVaryings varyings;

void main() {
    int edges = 2 * (int(CONSTANT_PARAMETERS.segments) + 1);
    int strand = gl_VertexID / (edges + 2);
    int edge = clamp(gl_VertexID % (edges + 2) - 1, 0, edges - 1);
    uvec4 left = BUFFER_FETCH(prepass_output, strand * edges + (edge & ~1));
    uvec4 right = BUFFER_FETCH(prepass_output, strand * edges + (edge | 1));

    SurfaceVaryings p = varyings_of(load_sorted_particle(strand));
    p.position = uintBitsToFloat((edge & 1) == 0 ? left.xyz : right.xyz);
    p.color = vec4(unpackHalf2x16(left.w), unpackHalf2x16(right.w));
    p.uv = vec2(float(edge / 2) / CONSTANT_PARAMETERS.segments, edge & 1);
#ifdef MOTION_VECTORS
    p.velocity =
        (uintBitsToFloat(BUFFER_FETCH(later_prepass_output, strand * edges + edge).xyz) - p.position) / MOTION_INTERVAL;
#endif
    p.position += vertex_offset_of(p);
    varyings = p;
    gl_Position = to_raster(p.position);
}
