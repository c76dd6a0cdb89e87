// A geometry shader turns each point, or each line, into a quad. On a device that has none, the assembler appends it to
// its vertex shader and defines EXPANDS_IN_VERTEX_SHADER, and each of six vertices then makes one corner.
//
// Both shaders declare one struct PointData. The vertex shader defines PointData make_point(int n), and ends by
// including vertex_main.glsl. The geometry shader defines void expand(PointData point), and ends by including
// geometry_main.glsl. With EXPANDS_LINES, `expand` takes two points, and the vertex shader defines int next_point(int n).
//
// `expand` may return early, to draw nothing. Otherwise it loops from FIRST_CORNER up to END_CORNER, and each time
// writes all of its outputs and calls emit_corner(). The corners are in the order of a triangle strip.
//
// With TRIMMED there are eight corners, and render/quad_expansion.hpp counts them in the same way.
#ifdef TRIMMED
#define CORNER_COUNT 8
#else
#define CORNER_COUNT 4
#endif

#ifdef EXPANDS_IN_VERTEX_SHADER
const int QUAD_VERTICES = 3 * (CORNER_COUNT - 2);
#define FIRST_CORNER (gl_VertexID % QUAD_VERTICES / 6 * 2 + (0x312210 >> 4 * (gl_VertexID % 6) & 3))
#define END_CORNER (FIRST_CORNER + 1)
#define emit_corner()
#else
layout(triangle_strip, max_vertices = CORNER_COUNT) out;
#define FIRST_CORNER 0
#define END_CORNER CORNER_COUNT
#define emit_corner() EmitVertex()
#endif
