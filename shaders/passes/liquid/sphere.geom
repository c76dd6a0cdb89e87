// Expands a liquid sphere into a quad that faces the camera.
#include "lib/expansion/corners.glsl"
#include "lib/render/liquid_sphere.glsl"
#include "lib/render/view.glsl"

flat out LiquidSphere sphere;
out vec2 offset;

void expand(PointData point) {
    for (int corner = FIRST_CORNER; corner < END_CORNER; ++corner) {
        vec2 side = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
        sphere = point;
        offset = side;
        gl_Position = to_raster(point.centre + mat2x3(camera) * side * point.radius);
        emit_corner();
    }
}

#include "lib/expansion/geometry_main.glsl"
