// Reduces each instance's emissive particles to a few point lights, which divide its bounds among them in one or two
// rows. One work group per chunk of pages, and one row of groups per instance. The phases are BOUNDS, GATHER and WRITE.
// A pool of one chunk runs all three in one dispatch. The floats are summed in a fixed order, so the result is
// deterministic.
#include "lib/compute/prefix_scan.glsl"
#include "lib/render/medium.glsl"

layout(local_size_x = GROUP_SIZE) in;

const uint MAX_LIGHTS = 8u;

// For each light, the sums are the intensity and its weight, and then the weighted position and its square.
struct Chunk {
    mat2x4 bounds; // The maxima of the position and the radius, and of the negated position.
    mat2x4 sums[MAX_LIGHTS];
};

layout(std430) coherent buffer Chunks {
    Chunk chunks[];
};

layout(std430) writeonly buffer PointLights {
    mat2x4 point_lights[];
};

uniform uint chunks_per_instance;
uniform uint first_light;
uniform uint light_count;

shared mat2x4 thread_values[GROUP_SIZE];

mat2x4 combined(mat2x4 a, mat2x4 b, bool maxima) {
    return maxima ? mat2x4(max(a[0], b[0]), max(a[1], b[1])) : a + b;
}

// Returns the sum or the maxima over the whole work group.
mat2x4 reduce_group(mat2x4 own, bool maxima) {
    thread_values[gl_LocalInvocationIndex] = own;
    barrier();
    for (uint stride = GROUP_SIZE / 4u; stride > 0u; stride /= 4u) {
        for (uint i = 1u; i < 4u && gl_LocalInvocationIndex < stride; ++i) {
            own = combined(own, thread_values[gl_LocalInvocationIndex + i * stride], maxima);
            thread_values[gl_LocalInvocationIndex] = own;
        }
        barrier();
    }
    own = thread_values[0];
    barrier();
    return own;
}

const mat2x4 NO_BOUNDS = mat2x4(vec4(-1e30), vec4(-1e30));

mat2x4 bounds_of(uvec2 slots) {
    mat2x4 bounds = NO_BOUNDS;
    for (uint slot = slots.x + gl_LocalInvocationIndex; slot < slots.y; slot += GROUP_SIZE) {
        RenderParticle s = load_render_particle(slot);
        if (is_visible(s) && medium_of(s).area > 0.0) {
            float radius = 0.5 * s.size;
            bounds = combined(bounds, mat2x4(vec4(s.position + radius, radius), vec4(radius - s.position, 0.0)), true);
        }
    }
    return reduce_group(bounds, true);
}

void gather(uvec2 slots, VoxelGrid grid, uint chunk) {
    vec3 cell = grid.cell.xyz;
    int along = cell.x >= max(cell.y, cell.z) ? 0 : cell.y >= cell.z ? 1 : 2;
    int across = cell[(along + 1) % 3] >= cell[(along + 2) % 3] ? (along + 1) % 3 : (along + 2) % 3;
    bool two_rows = light_count >= 4u && light_count % 2u == 0u && cell[across] > 0.45 * cell[along];
    vec2 parts = two_rows ? vec2(light_count / 2u, 2.0) : vec2(light_count, 1.0);

    mat2x4 sums[MAX_LIGHTS];
    for (uint light = 0u; light < MAX_LIGHTS; ++light) {
        sums[light] = mat2x4(0.0);
    }
    for (uint slot = slots.x + gl_LocalInvocationIndex; slot < slots.y; slot += GROUP_SIZE) {
        RenderParticle s = load_render_particle(slot);
        vec3 intensity = is_visible(s) ? apply(PARAMETERS_FOR(s.context), s) : vec3(0.0);
        vec3 at = is_visible(s) ? s.position - grid.corner.xyz : vec3(0.0);
        float weight = dot(intensity, vec3(1.0));
        mat2x4 own = mat2x4(vec4(intensity, weight),
                            weight * vec4(at, dot(at, at) + (is_visible(s) ? 0.25 * s.size * s.size : 0.0)));

        // A light takes all of a particle at the centre of its region, falling to none at its neighbours' centres.
        vec3 fractions = at / (cell * max(grid.corner.w, 1.0));
        vec2 among = clamp(vec2(fractions[along], fractions[across]) * parts - 0.5, vec2(0.0), parts - 1.0);
        for (uint light = 0u; light < MAX_LIGHTS; ++light) {
            vec2 weights = max(1.0 - abs(among - (two_rows ? vec2(light / 2u, light % 2u) : vec2(light, 0.0))), 0.0);
            sums[light] += own * (weights.x * weights.y);
        }
    }
    for (uint light = 0u; light < light_count; ++light) {
        mat2x4 total = reduce_group(sums[light], false);
        if (gl_LocalInvocationIndex == 0u) {
            chunks[chunk].sums[light] = total;
        }
    }
}

// `used` is the range of the instance's chunks that hold particles.
VoxelGrid grid_of(uvec2 used) {
    const uint SIDE = 64u; // The grid is fine enough that its margin is negligible.
    mat2x4 bounds = NO_BOUNDS;
    for (uint chunk = used.x + gl_LocalInvocationIndex; chunk < used.y; chunk += GROUP_SIZE) {
        bounds = combined(bounds, chunks[chunk].bounds, true);
    }
    bounds = reduce_group(bounds, true);
    return fit_grid(-bounds[1].xyz, bounds[0].xyz, bounds[0].w, SIDE, 0u);
}

void write_lights(uvec2 used, VoxelGrid grid, uint rank) {
    for (uint light = 0u; light < light_count; ++light) {
        mat2x4 sums = mat2x4(0.0);
        for (uint chunk = used.x + gl_LocalInvocationIndex; chunk < used.y; chunk += GROUP_SIZE) {
            sums += chunks[chunk].sums[light];
        }
        sums = reduce_group(sums, false);
        vec4 mean = sums[1] / max(sums[0].w, 1e-30);
        float radius = sqrt(max(mean.w - dot(mean.xyz, mean.xyz), 0.0));
        if (gl_LocalInvocationIndex == 0u) {
            point_lights[rank * MAX_POINT_LIGHTS + first_light + light] =
                mat2x4(vec4(grid.corner.xyz + mean.xyz, radius), vec4(sums[0].rgb, 0.0));
        }
    }
}

void main() {
    uint rank = gl_WorkGroupID.y;
    SliceCounts counts = slice_counts(instance_of_rank(rank));
    uvec2 used = rank * chunks_per_instance + uvec2(0u, divide_up(counts.used, LIGHT_CHUNK_PAGES));
    uint chunk = used.x + gl_WorkGroupID.x;
    uvec2 slots =
        (counts.list_first + min((gl_WorkGroupID.x + uvec2(0u, 1u)) * LIGHT_CHUNK_PAGES, counts.used)) * PAGE_SIZE;
#ifdef BOUNDS
    mat2x4 bounds = bounds_of(slots);
    if (gl_LocalInvocationIndex == 0u) {
        chunks[chunk].bounds = bounds;
    }
    wait_for_group();
#endif
#if defined(GATHER) || defined(WRITE)
    VoxelGrid grid = grid_of(used);
#endif
#ifdef GATHER
    gather(slots, grid, chunk);
    wait_for_group();
#endif
#ifdef WRITE
    write_lights(used, grid, rank);
#endif
}
