// Expands a sprite into the quad that bounds its streak.
#include "lib/expansion/corners.glsl"
#include "lib/splat/footprint.glsl"
#include "lib/splat/sprite_point.glsl"

flat out Sprite sprite;

void expand(PointData point) {
    if (!any(greaterThan(point.radiance, vec3(0.0)))) {
        return;
    }
    Footprint f = footprint_of(point);
    for (int corner = FIRST_CORNER; corner < END_CORNER; ++corner) {
        vec2 offset = f.extent * (vec2(corner & 1, corner >> 1) * 2.0 - 1.0);
        offset.y += f.slope * offset.x;
        gl_Position = vec4(swap_if(f.steep, f.centre + offset) / screen_size * 2.0 - 1.0, 0.0, 1.0);
        sprite = point;
        emit_corner();
    }
}

#include "lib/expansion/geometry_main.glsl"
