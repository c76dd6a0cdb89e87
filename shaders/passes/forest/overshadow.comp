// Finds the highest of the sun's rays that grazes the top of a neighbour on its way to a tree, as the height
// at which that would pass over the origin. One work group a tree, of which `live_list` has the trunks.
#include "lib/draw/lighting.glsl"
#include "lib/stages/renderer.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) writeonly buffer ShadowLines {
    float shadow_lines[];
};

shared uint highest;

Tree nth_tree(uint n) {
    return tree_of(SETTINGS, show_slot(live_page(live_list, n), 0u));
}

void main() {
    const uint MOST_NEIGHBOURS = 4096u;
    if (gl_LocalInvocationIndex == 0u) {
        highest = ordered_bits(-1e30);
    }
    barrier();

    uint own = LIST_POSITION;
    uint count = list_length(live_list);
    Tree tree = nth_tree(min(own, count - 1u));
    vec3 sunward = direction_or_up(sun_axes[2].xyz * vec3(1.0, 0.0, 1.0));
    float line = -1e30;
    for (uint n = 1u + gl_LocalInvocationIndex; n < min(count, MOST_NEIGHBOURS); n += GROUP_SIZE) {
        Tree other = nth_tree((own + n) % count);
        vec2 offset = other.foot.xz - tree.foot.xz;
        if (dot(offset, sunward.xz) > 0.0 && abs(offset.x * sunward.z - offset.y * sunward.x) < max(other.radius, tree.radius)) {
            line = max(line, other.top.y - sunward_rise(other.top));
        }
    }
    atomicMax(highest, ordered_bits(line));
    barrier();
    if (gl_LocalInvocationIndex == 0u && own < count) {
        shadow_lines[live_page(live_list, own).rank] = from_ordered_bits(highest);
    }
}
