// Shares each particle's matter among the cells that it covers. The shares add up to one. One work
// group a live page. IN_COLOR keeps albedo and glow too, in eight words a cell.
#include "lib/draw/matter.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std140) uniform Framed {
    Grid grid;
};

layout(std430) buffer Cells {
    uint cells[];
};

vec3 share_below(vec3 u) {
    u = clamp(u, -1.0, 1.0);
    return 0.5 + u * (15.0 + u * u * (3.0 * u * u - 10.0)) / 16.0;
}

// Each cell hands what it rounds off to the next.
uvec4 whole_units(inout vec4 owed, vec4 amount) {
    owed += min(amount, 1e8);
    uvec4 units = uvec4(ivec4(owed));
    owed = fract(owed);
    return units;
}

void deposit(Shown s) {
    Matter matter = matter_of(s);
    vec3 centre = in_cells(grid, s.position);
    vec3 reach = clamp(0.5 * s.size / grid.cell.xyz, 0.75, MOST_CELLS_IN_A_RADIUS);
    ivec3 first = max(ivec3(centre - reach), 0);
    ivec3 count = min(ivec3(centre + reach), int(grid.corner.w) - 1) - first + 1;
    int total = matter.area > 0.0 && all(greaterThan(count, ivec3(0))) ? count.x * count.y * count.z : 0;

    float units = GRID_UNITS * matter.area / (grid.cell.x * grid.cell.y);
    vec4 owed = vec4(float(int(s.draw.birth * 2654435769u >> 8u)) / 16777216.0);
    vec4 glow_owed = owed;
    for (int n = 0; n < total; ++n) {
        ivec3 cell = first + ivec3(n, n / count.x, n / (count.x * count.y)) % count;
        vec3 shares = share_below((vec3(cell + 1) - centre) / reach) - share_below((vec3(cell) - centre) / reach);
        float amount = max(units * shares.x * shares.y * shares.z, 0.0);
        uvec4 body = whole_units(owed, amount * vec4(1.0, matter.albedo));
#ifdef IN_COLOR
        uvec4 glow = whole_units(glow_owed, amount * vec4(matter.glow, 0.0));
        int word = 8 * index_of(grid, cell);
        for (int i = 0; i < 4; ++i) {
            atomicAdd(cells[word + i], body[i]);
        }
        for (int i = 0; i < 3 && glow.rgb != uvec3(0u); ++i) {
            atomicAdd(cells[word + 4 + i], glow[i]);
        }
#else
        atomicAdd(cells[index_of(grid, cell)], body.x);
#endif
    }
}

void main() {
    LivePage page = live_page(live_list, LIST_POSITION);
    for (uint slot = gl_LocalInvocationIndex; slot < page.filled; slot += GROUP_SIZE) {
        Shown s = show_slot(page, slot);
        if (is_visible(s)) {
            deposit(s);
        }
    }
}
