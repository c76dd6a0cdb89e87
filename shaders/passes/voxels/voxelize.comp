// Distributes each particle's medium among the cells that it covers, with weights that add up to one. One work group
// per live page. WITH_COLOR also stores albedo and emission, in eight words per cell.
#include "lib/render/medium.glsl"

layout(local_size_x = GROUP_SIZE) in;

READ_BLOCK GridBlock {
    VoxelGrid grids[MAX_VOXEL_GRIDS];
};

layout(std430) buffer Cells {
    uint cells[];
};

vec3 profile_cdf(vec3 u) {
    u = clamp(u, -1.0, 1.0);
    return 0.5 + u * (15.0 + u * u * (3.0 * u * u - 10.0)) / 16.0;
}

// Converts to fixed point by error diffusion: each cell carries its rounding error over to the next.
uvec4 whole_units(inout vec4 carried_error, vec4 amount) {
    carried_error += min(amount, 1e8);
    uvec4 units = uvec4(ivec4(carried_error));
    carried_error = fract(carried_error);
    return units;
}

void voxelize(RenderParticle s, VoxelGrid grid) {
    Medium medium = medium_of(s);
    vec3 centre = to_cell_space(grid, s.position);
    vec3 radius = clamp(0.5 * s.size / grid.cell.xyz, 0.75, MAX_CELLS_PER_RADIUS);
    ivec3 first = max(ivec3(centre - radius), 0);
    ivec3 count = min(ivec3(centre + radius), int(grid.corner.w) - 1) - first + 1;
    int total = medium.area > 0.0 && all(greaterThan(count, ivec3(0))) ? count.x * count.y * count.z : 0;

    float units = GRID_UNITS * medium.area / (grid.cell.x * grid.cell.y);
    vec4 carried_error = vec4(float(int(s.context.birth * 2654435769u >> 8u)) / 16777216.0);
    vec4 emission_error = carried_error;
    for (int n = 0; n < total; ++n) {
        ivec3 cell = first + ivec3(n, n / count.x, n / (count.x * count.y)) % count;
        vec3 weights = profile_cdf((vec3(cell + 1) - centre) / radius) - profile_cdf((vec3(cell) - centre) / radius);
        float amount = max(units * weights.x * weights.y * weights.z, 0.0);
        uvec4 scattering = whole_units(carried_error, amount * vec4(1.0, medium.albedo));
#ifdef WITH_COLOR
        uvec4 emission = whole_units(emission_error, amount * vec4(medium.emission, 0.0));
        int word = 8 * cell_index(grid, cell);
        for (int i = 0; i < 4; ++i) {
            atomicAdd(cells[word + i], scattering[i]);
        }
        for (int i = 0; i < 3 && emission.rgb != uvec3(0u); ++i) {
            atomicAdd(cells[word + 4 + i], emission[i]);
        }
#else
        atomicAdd(cells[cell_index(grid, cell)], scattering.x);
#endif
    }
}

void main() {
    LivePage page = live_page(WORK_GROUP_INDEX);
    int grid = grid_index_of(page.instance);
    for (uint slot = gl_LocalInvocationIndex; grid >= 0 && slot < page.filled; slot += GROUP_SIZE) {
        RenderParticle s = load_render_particle(page, slot);
        if (is_visible(s)) {
            voxelize(s, grids[grid]);
        }
    }
}
