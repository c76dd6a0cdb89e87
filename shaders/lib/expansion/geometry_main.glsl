// Ends a geometry shader. See corners.glsl.
#ifdef EXPANDS_IN_VERTEX_SHADER
void main() {
    gl_Position = vec4(0.0, 0.0, 0.0, 1.0); // If `expand` returns early, the triangles have no area.
    int n = gl_VertexID / QUAD_VERTICES;
#ifdef EXPANDS_LINES
    expand(make_point(n), make_point(next_point(n)));
#else
    expand(make_point(n));
#endif
}
#elif defined(EXPANDS_LINES)
layout(lines) in;
in PointData point_data[];

void main() {
    expand(point_data[0], point_data[1]);
}
#else
layout(points) in;
in PointData point_data[];

void main() {
    expand(point_data[0]);
}
#endif
