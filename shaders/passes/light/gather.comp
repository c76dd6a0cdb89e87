// Sums a page of glowing particles into each of a renderer's lamps, which share the bounds
// between them in one row or two. One work group a live page. Float sums in a fixed order are repeatable.
#include "lib/draw/matter.glsl"

// Few, so that most of the adding is done in registers.
const uint THREADS = 16u;
const uint MOST_OWN_LAMPS = 8u;

layout(local_size_x = THREADS) in;

// For each lamp of each page: intensity and its weight, then the weighted place and its square.
layout(std430) writeonly buffer Partials {
    mat2x4 partials[];
};

layout(std140) uniform Framed {
    Grid grid;
};
uniform uint count;

shared mat2x4 threads_sums[MOST_OWN_LAMPS][THREADS];

void main() {
    vec3 cell = grid.cell.xyz;
    int along = cell.x >= max(cell.y, cell.z) ? 0 : cell.y >= cell.z ? 1 : 2;
    int across = cell[(along + 1) % 3] >= cell[(along + 2) % 3] ? (along + 1) % 3 : (along + 2) % 3;
    bool two_rows = count >= 4u && count % 2u == 0u && cell[across] > 0.45 * cell[along];
    vec2 parts = two_rows ? vec2(count / 2u, 2.0) : vec2(count, 1.0);

    uint position = LIST_POSITION;
    uint thread = gl_LocalInvocationIndex;
    LivePage page = live_page(live_list, position);
    Instance instance = load_instance(page.instance);
    mat2x4 sums[MOST_OWN_LAMPS];
    for (uint lamp = 0u; lamp < MOST_OWN_LAMPS; ++lamp) {
        sums[lamp] = mat2x4(0.0);
    }
    for (uint slot = thread; slot < page.filled; slot += THREADS) {
        Shown s = show(load_particle(page.page, slot, instance), instance);
        vec3 glow = is_visible(s) ? apply(VALUES(s.draw), s) : vec3(0.0);
        vec3 at = is_visible(s) ? s.position - grid.corner.xyz : vec3(0.0);
        float weight = dot(glow, vec3(1.0));
        mat2x4 own = mat2x4(vec4(glow, weight), weight * vec4(at, dot(at, at) + (is_visible(s) ? 0.25 * s.size * s.size : 0.0)));

        // A lamp takes all of what is at the middle of its part, and less out to its neighbours' middles.
        vec3 shares = at / (cell * max(grid.corner.w, 1.0));
        vec2 among = clamp(vec2(shares[along], shares[across]) * parts - 0.5, vec2(0.0), parts - 1.0);
        for (uint lamp = 0u; lamp < MOST_OWN_LAMPS; ++lamp) {
            vec2 weights = max(1.0 - abs(among - (two_rows ? vec2(lamp / 2u, lamp % 2u) : vec2(lamp, 0.0))), 0.0);
            sums[lamp] += own * (weights.x * weights.y);
        }
    }
    for (uint lamp = 0u; lamp < MOST_OWN_LAMPS; ++lamp) {
        threads_sums[lamp][thread] = sums[lamp];
    }
    barrier();

    if (thread < count && position < list_length(live_list)) {
        mat2x4 total = mat2x4(0.0);
        for (uint other = 0u; other < THREADS; ++other) {
            total += threads_sums[thread][other];
        }
        partials[position * count + thread] = total;
    }
}
