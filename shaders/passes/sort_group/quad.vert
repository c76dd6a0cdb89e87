// Loads the quads of a sort group. Vertex n is the nth in the merged order.
#include "lib/render/quad_point.glsl"
#include "lib/sort_group/records.glsl"

READ_BUFFER(uvec4, records);
READ_BUFFER(uint, quad_order);

PointData make_point(int n) {
    int first = texel_of_quad(BUFFER_FETCH(quad_order, n).x);
    vec4 t[QUAD_TEXELS];
    for (int i = 0; i < QUAD_TEXELS; ++i) {
        t[i] = uintBitsToFloat(BUFFER_FETCH(records, first + i));
    }
    return PointData(SurfaceVaryings(t[0].xyz, vec3(0.0), vec2(0.0), t[3], t[4].x, t[4].y, t[4].z, t[4].w, t[5].x, t[5].y,
                                     t[1].w, t[2].w),
                     Quad(t[0].xyz, t[1].xyz, t[2].xyz, 1.0));
}

#include "lib/expansion/vertex_main.glsl"
