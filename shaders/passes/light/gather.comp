// Sums a page of glowing particles into each of a renderer's lamps, which share the bounds
// between them in one row or two. One work group a live page. Float sums in a fixed order are repeatable.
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
shared vec3 places[PAGE_SIZE]; // From the grid's corner.

// A lamp takes all of what is at the middle of its part, and less out to its neighbours' middles.
float share_of(uint lamp, vec3 place) {
    vec3 cell = grid.cell.xyz;
    int along = cell.x >= max(cell.y, cell.z) ? 0 : cell.y >= cell.z ? 1 : 2;
    int across = cell[(along + 1) % 3] >= cell[(along + 2) % 3] ? (along + 1) % 3 : (along + 2) % 3;
    uint rows = count >= 4u && count % 2u == 0u && cell[across] > 0.45 * cell[along] ? 2u : 1u;
    vec2 parts = vec2(count / rows, rows);
    vec3 shares = place / (cell * max(grid.corner.w, 1.0));
    vec2 at = clamp(vec2(shares[along], shares[across]) * parts - 0.5, vec2(0.0), parts - 1.0);
    vec2 weights = max(1.0 - abs(at - vec2(lamp / rows, lamp % rows)), 0.0);
    return weights.x * weights.y;
}

void main() {
    uint position = LIST_POSITION;
    LivePage page = live_page(live_list, position);
    for (uint slot = gl_LocalInvocationIndex; slot < page.filled; slot += GROUP_SIZE) {
        Shown s = show_slot(page, slot);
        glows[slot] = is_visible(s) ? vec4(apply(VALUES(s.draw), s), 0.5 * s.size) : vec4(0.0);
        places[slot] = is_visible(s) ? s.position - grid.corner.xyz : vec3(0.0);
    }
    barrier();

    uint lamp = gl_LocalInvocationIndex;
    if (lamp < count && position < list_length(live_list)) {
        mat2x4 sums = mat2x4(0.0);
        for (uint slot = 0u; slot < page.filled; ++slot) {
            vec3 glow = glows[slot].rgb * share_of(lamp, places[slot]);
            vec3 at = places[slot];
            float weight = dot(glow, vec3(1.0));
            sums += mat2x4(vec4(glow, weight), weight * vec4(at, dot(at, at) + glows[slot].w * glows[slot].w));
        }
        partials[position * count + lamp] = sums;
    }
}
