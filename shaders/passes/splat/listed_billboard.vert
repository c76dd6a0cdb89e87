// Projects the particles of a batch that is too small to be worth splatting. Vertex n is the nth in draw order.
#include "lib/splat/project.glsl"
#include "lib/splat/sprite_point.glsl"

PointData make_point(int n) {
    return project(load_sorted_particle(n));
}

#include "lib/expansion/vertex_main.glsl"
