// Lists the pages that hold TRUNKS, each with its place in the live list for a rank, or those that are
// VISIBLE, with their tree's shadow line. One work group.
#include "lib/scan.glsl"
#include "lib/stages/renderer.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) buffer Chosen {
    uvec4 header;
    uvec4 chosen[]; // As many again follow, as scratch.
};

uniform usamplerBuffer shadow_lines;

bool is_in_view(vec3 centre, float radius) {
    mat4 rows = transpose(view_projection);
    bool inside = true;
    for (int side = 0; side < 5; ++side) {
        vec4 plane = rows[3] + rows[side / 2] * float(1 - side % 2 * 2);
        inside = inside && dot(plane, vec4(centre, 1.0)) >= -radius * length(plane.xyz);
    }
    return inside;
}

bool choose(uint position, out uvec4 entry) {
    LivePage page = live_page(live_list, position);
    Shown s = show_slot(page, 0u);
    uint part = s.draw.birth % emitter.brood;
#ifdef TRUNKS
    entry = uvec4(page.page, page.filled, page.instance, position);
    return s.alive && part == 0u;
#else
    entry = uvec4(page.page, page.filled, page.instance, texelFetch(shadow_lines, int(position - min(part / PAGE_SIZE, position))).x);
    Tree tree = tree_of(SETTINGS, s);
    return s.alive && !s.culled && is_in_view(0.5 * (tree.foot + tree.top), tree.bound) && thinning_of(tree, part) > 0.0;
#endif
}

void main() {
    uint pages = list_length(live_list);
    uvec2 share = thread_share(pages);
    uint count = 0u;
    for (uint position = share.x; position < share.y; ++position) {
        uvec4 entry;
        if (choose(position, entry)) {
            chosen[pages + share.x + count++] = entry;
        }
    }
    uint total;
    uint place = group_scan(count, total);
    for (uint n = 0u; n < count; ++n) {
        chosen[place + n] = chosen[pages + share.x + n];
    }
    if (gl_LocalInvocationIndex == 0u) {
        header = list_header(total);
    }
}
