// Filters the live list. With TRUNKS, it keeps the pages that hold trunks, and stores each one's index in the live list
// as its rank. With VISIBLE, it keeps the pages in view, and stores their tree's shadow height as the rank. One work
// group.
#include "lib/compute/prefix_scan.glsl"
#include "lib/stages/renderer.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) buffer CulledPages {
    uvec4 header[LIST_HEADER_TEXELS];
    uvec4 culled_pages[]; // A second array of the same length follows, as scratch space.
};

READ_BUFFER(uint, shadow_heights);

bool is_in_view(vec3 centre, float radius) {
    mat4 rows = transpose(view_projection);
    bool inside = true;
    for (int side = 0; side < 5; ++side) {
        vec4 plane = rows[3] + rows[side / 2] * float(1 - side % 2 * 2);
        inside = inside && dot(plane, vec4(centre, 1.0)) >= -radius * length(plane.xyz);
    }
    return inside;
}

bool passes_cull(uint list_index, out uvec4 entry) {
    LivePage page = live_page(list_index);
    RenderParticle s = load_render_particle(page, 0u);
    uint part = s.context.birth % emitter.birth_group_size;
#ifdef TRUNKS
    entry = uvec4(page.page, page.filled, page.instance, list_index);
    return s.alive && part == 0u;
#else
    entry = uvec4(page.page, page.filled, page.instance,
                  BUFFER_FETCH(shadow_heights, list_index - min(part / PAGE_SIZE, list_index)).x);
    Tree tree = tree_of(CONSTANT_PARAMETERS, s);
    return s.alive && !s.culled && is_in_view(0.5 * (tree.base + tree.top), tree.bounding_radius) &&
           leaf_lod_scale(tree, part) > 0.0;
#endif
}

void main() {
    uint pages = live_page_count();
    uvec2 range = thread_range(pages);
    uint count = 0u;
    for (uint list_index = range.x; list_index < range.y; ++list_index) {
        uvec4 entry;
        if (passes_cull(list_index, entry)) {
            culled_pages[pages + range.x + count++] = entry;
        }
    }
    uint total;
    uint offset = group_scan(count, total);
    for (uint n = 0u; n < count; ++n) {
        culled_pages[offset + n] = culled_pages[pages + range.x + n];
    }
    if (gl_LocalInvocationIndex == 0u) {
        header[0] = list_header(total);
    }
}
