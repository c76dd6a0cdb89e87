// Covers the part of the screen that a gas's grid projects to.
#include "lib/gas/medium.glsl"
#include "lib/render/screen_bounds.glsl"

void main() {
    Instance instance = load_instance(drawn_instance);
    gl_Position = screen_bounds_corner(grid_to_world(instance), was_awake(instance));
}
