// Widens a box along the sun's axes to hold a renderer's particles. One work group a live page.
#include "lib/draw/matter.glsl"

layout(local_size_x = GROUP_SIZE) in;

// The most of each coordinate, of each negated, and of the radius, as ordered bits.
layout(std430) buffer Bounds {
    uint bounds[];
};

void main() {
    LivePage page = live_page(live_list, LIST_POSITION);
    vec3 most = vec3(-1e30);
    vec3 least = vec3(1e30);
    float radius = -1.0;
    for (uint slot = gl_LocalInvocationIndex; slot < page.filled; slot += GROUP_SIZE) {
        Shown s = show_slot(page, slot);
        if (is_visible(s) && matter_of(s).area > 0.0) {
            vec3 at = s.position * mat3(sun_axes);
            most = max(most, at + 0.5 * s.size);
            least = min(least, at - 0.5 * s.size);
            radius = max(radius, 0.5 * s.size);
        }
    }
    if (radius >= 0.0) {
        for (int axis = 0; axis < 3; ++axis) {
            atomicMax(bounds[axis], ordered_bits(most[axis]));
            atomicMax(bounds[3 + axis], ordered_bits(-least[axis]));
        }
        atomicMax(bounds[6], ordered_bits(radius));
    }
}
