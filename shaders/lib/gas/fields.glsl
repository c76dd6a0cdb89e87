// Reads one instance's gas between two steps, as it is drawn: at the frame's time, with its detail, and faded toward
// the open sides. Positions run from 0 to 1 across the grid.
#include "lib/gas/activity.glsl"
#include "lib/gas/detail.glsl"
#include "lib/gas/frame.glsl"
#include "lib/noise.glsl"

READ_BUFFER(uvec4, gas_velocity);
READ_BUFFER(uvec4, gas_contents);
READ_BUFFER(uvec4, gas_detail);
uniform vec2 detail_noise; // The displacement and the width of a swirl, in cells.
uniform float edge_fade;

float fade_at(vec3 at) {
    vec3 inside = min(mix(vec3(1.0), at, gas_open_low), mix(vec3(1.0), 1.0 - at, gas_open_high));
    vec3 fades = smoothstep(0.0, max(edge_fade, 1e-6), inside);
    return fades.x * fades.y * fades.z;
}

// In metres per second, along the grid's axes.
vec3 gas_velocity_at(uint instance, vec3 at) {
    vec3 velocity = vec3(0.0);
    INTERPOLATE_VELOCITY(velocity, gas_velocity, instance, at * gas_grid.xyz)
    return velocity;
}

#ifdef HAS_DETAIL
// In cells.
vec3 detail_displacement(Instance instance, vec3 cell) {
    mat2x3 offsets = mat2x3(0.0);
    INTERPOLATE(offsets, cell, unpack_offsets(BUFFER_FETCH(gas_detail, cell_texel(instance.index, corner))))
    uvec2 ticks = detail_ticks(instance.tick);
    vec2 weights = 1.0 - abs(2.0 * vec2(ticks % detail_steps) / float(detail_steps) - 1.0);
    weights = normalize(weights); // Two independent noises then add up to a constant strength.
    vec3 displacement = vec3(0.0);
    for (int set = 0; set < 2; ++set) {
        vec3 at = (cell + offsets[set] / CELL_WIDTH) / detail_noise.y;
        uint seed = instance.seed + 2u * (ticks[set] / detail_steps) + uint(set);
        displacement += weights[set] * (curl_noise(at, 0.0, seed) + 0.45 * curl_noise(2.1 * at, 0.5, seed));
    }
    return detail_noise.x * displacement;
}
#endif

vec3 drawn_contents_at(Instance instance, vec3 at) {
    vec3 cell = at * gas_grid.xyz;
    if (instance.lag > 0.0) {
        cell += (gas_velocity_at(instance.index, at) - frame_velocity(instance, cell)) * instance.lag * step_seconds / CELL_WIDTH;
    }
#ifdef HAS_DETAIL
    cell += detail_displacement(instance, cell);
#endif
    vec3 contents = vec3(0.0);
    INTERPOLATE(contents, cell, FETCH_FLOATS(gas_contents, cell_texel(instance.index, corner)).xyz)
    return contents * fade_at(at);
}

// This is quicker, and has no detail.
vec3 nearest_contents_at(uint instance, vec3 at) {
    return FETCH_FLOATS(gas_contents, cell_texel(instance, ivec3(at * gas_grid.xyz))).xyz * fade_at(at);
}
