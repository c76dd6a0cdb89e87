// One flux-form semi-Lagrangian sweep of the contents, after Lin and Rood (1996). One thread per cell. What leaves one
// cell enters the next, at any speed, so smoke keeps its mass, and none passes a face that has no velocity.
#include "lib/gas/sweep.glsl"

// The fourth component is the amount of gas itself, which is one in every cell. Outside the grid there is clean air.
vec4 contents_at(uint instance, ivec3 cell) {
    vec3 contents = FETCH_FLOATS(before, cell_texel(instance, cell)).xyz;
    return vec4(is_within(cell, CELLS) ? contents : vec3(0.0), 1.0);
}

// Returns the mean over the downstream `part` of a cell. It is third order, and limited to make no new extremes.
vec4 downstream_mean(vec4 upstream, vec4 own, vec4 downstream, float part) {
    vec4 behind = own - upstream;
    vec4 ahead = downstream - own;
    vec4 slope = abs((2.0 - part) * ahead + (1.0 + part) * behind) / 3.0;
    slope = min(slope, 2.0 * min(abs(behind), abs(ahead))) * 0.5 * (sign(behind) + sign(ahead));
    return own + 0.5 * (1.0 - part) * slope;
}

// Returns all that passes a face in this step. It follows the velocity back exactly, so that no two paths cross.
vec4 flux_through(uint instance, ivec3 face) {
    float speed = courant_number(instance, face);
    int direction = speed > 0.0 ? 1 : -1;
    ivec3 back = -direction * along;
    ivec3 cell = face + min(back, 0);
    speed = abs(speed);
    vec4 flux = vec4(0.0);
    float time_left = 1.0;
    vec4 downstream = contents_at(instance, cell - back);
    vec4 own = contents_at(instance, cell);
    for (int crossed = 0; crossed <= MAX_GAS_CELLS_PER_STEP && time_left > 0.0; ++crossed) {
        face += back;
        float far_speed = float(direction) * courant_number(instance, face);
        float slowing = (speed - far_speed) * time_left;
        float reach = speed * time_left * (abs(slowing) < 0.02 ? 1.0 - slowing * (0.5 - slowing / 6.0) : (1.0 - exp(-slowing)) / slowing);
        float part = min(reach, 1.0);
        cell += back;
        vec4 upstream = contents_at(instance, cell);
        flux += part * downstream_mean(upstream, own, downstream, part);

        bool goes_on = reach > 1.0 && far_speed > 1e-6;
        float ratio = speed / max(far_speed, 1e-6);
        float crossing_time = abs(ratio - 1.0) < 0.01 ? 2.0 / (speed + far_speed) : log(ratio) / (speed - far_speed);
        time_left = goes_on ? time_left - crossing_time : 0.0;
        speed = far_speed;
        downstream = own;
        own = upstream;
    }
    return flux * float(direction);
}

void main() {
    ivec3 cell = thread_position(CELLS);
    Instance instance = thread_instance(CELLS);
    if (!is_within(cell, CELLS) || !is_solved(instance)) {
        return;
    }
    choose_axis(instance);
    vec4 contents = contents_at(instance.index, cell);
    for (int side = 0; side < 2; ++side) {
        contents += flux_through(instance.index, cell + side * along) * float(1 - 2 * side);
    }
    // Expansion thins smoke and fuel, but does not cool the gas.
    contents.TEMPERATURE /= max(contents.w, 0.01);
    STORE_FLOATS(after, cell_texel(instance.index, cell), vec4(max(contents.xyz, 0.0), 0.0));
}
