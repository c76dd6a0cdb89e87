// Finds each tree's shadow height: the highest sun ray that grazes the top of a neighbouring tree on its way to this
// one, expressed as the ray's height above the origin. One work group per tree, and `live_list` holds only the trunks'
// pages.
#include "lib/render/lighting.glsl"
#include "lib/stages/renderer.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) writeonly buffer ShadowHeights {
    float shadow_heights[];
};

shared uint highest;

Tree nth_tree(uint n) {
    return tree_of(CONSTANT_PARAMETERS, load_render_particle(live_page(n), 0u));
}

void main() {
    const uint MAX_NEIGHBOURS = 4096u;
    if (gl_LocalInvocationIndex == 0u) {
        highest = ordered_bits(-1e30);
    }
    barrier();

    uint own = WORK_GROUP_INDEX;
    uint count = live_page_count();
    Tree tree = nth_tree(min(own, count - 1u));
    vec3 sunward = normalize_or_up(sun_axes[2].xyz * vec3(1.0, 0.0, 1.0));
    float height = -1e30;
    for (uint n = 1u + gl_LocalInvocationIndex; n < min(count, MAX_NEIGHBOURS); n += GROUP_SIZE) {
        Tree other = nth_tree((own + n) % count);
        vec2 offset = other.base.xz - tree.base.xz;
        bool same_instance = live_page((own + n) % count).instance == live_page(own).instance;
        if (same_instance && dot(offset, sunward.xz) > 0.0 &&
            abs(offset.x * sunward.z - offset.y * sunward.x) < max(other.radius, tree.radius)) {
            height = max(height, other.top.y - sunward_rise(other.top));
        }
    }
    atomicMax(highest, ordered_bits(height));
    barrier();
    if (gl_LocalInvocationIndex == 0u && own < count) {
        shadow_heights[live_page(own).rank] = from_ordered_bits(highest);
    }
}
