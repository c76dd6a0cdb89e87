// Sums a page of glowing particles into each of a renderer's lamps, which share the bounds' longest
// side between them. One work group a live page. Float sums in a fixed order are repeatable.
#include "lib/draw/matter.glsl"

layout(local_size_x = GROUP_SIZE) in;

// For each lamp of each page: intensity and its weight, then the weighted place and its square.
layout(std430) writeonly buffer Partials {
    mat2x4 partials[];
};

layout(std140) uniform Framed {
    Grid grid;
};
uniform uint count;

shared vec4 glows[PAGE_SIZE];  // With the particle's radius.
shared vec4 places[PAGE_SIZE]; // From the grid's corner, and how far along the lamps.

void main() {
    uint position = LIST_POSITION;
    LivePage page = live_page(live_list, position);
    vec3 cell = grid.cell.xyz;
    int axis = cell.x >= max(cell.y, cell.z) ? 0 : cell.y >= cell.z ? 1 : 2;
    for (uint slot = gl_LocalInvocationIndex; slot < page.filled; slot += GROUP_SIZE) {
        Shown s = show_slot(page, slot);
        vec3 at = in_cells(grid, s.position);
        glows[slot] = is_visible(s) ? vec4(apply(VALUES(s.draw), s), 0.5 * s.size) : vec4(0.0);
        places[slot] = is_visible(s) ? vec4(at * cell, clamp(at[axis] / max(grid.corner.w, 1.0) * float(count) - 0.5, 0.0, float(count - 1u))) : vec4(0.0);
    }
    barrier();

    uint lamp = gl_LocalInvocationIndex;
    if (lamp < count && position < list_length(live_list)) {
        mat2x4 sums = mat2x4(0.0);
        for (uint slot = 0u; slot < page.filled; ++slot) {
            vec3 glow = glows[slot].rgb * max(1.0 - abs(places[slot].w - float(lamp)), 0.0);
            vec3 at = places[slot].xyz;
            float weight = dot(glow, vec3(1.0));
            sums += mat2x4(vec4(glow, weight), weight * vec4(at, dot(at, at) + glows[slot].w * glows[slot].w));
        }
        partials[position * count + lamp] = sums;
    }
}
