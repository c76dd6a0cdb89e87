// Ends a vertex shader that a geometry shader follows. See corners.glsl.
#ifndef EXPANDS_IN_VERTEX_SHADER
out PointData point_data;

void main() {
    point_data = make_point(gl_VertexID);
}
#endif
