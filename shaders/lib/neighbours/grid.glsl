// Space is cut into cubes as wide as a search reaches, and each instance's cubes are hashed into buckets
// of its own. Bodies are sorted by bucket, and keep their birth order within one. Set by
// sim/neighbour_grid.cpp.
uniform uint grid_buckets; // A power of two, and at least 256.
uniform uint grid_instances;
uniform float grid_reach;

// Cubes along x take consecutive buckets, so that three of them are one run of bodies. Along y and z they
// step by shares of the table that keep the nine runs about any cube apart: none is visited twice.
uvec3 bucket_steps() {
    return uvec3(1u, uvec2(float(grid_buckets) * vec2(0.7548777, 0.5698403)));
}

// It is still to be wrapped to the table's size.
uint bucket_at(vec3 place) {
    // The cubes are a little wide, or rounding could put two neighbours two cubes apart.
    uvec3 steps = uvec3(ivec3(floor(clamp(place / (1.001 * grid_reach), -1e9, 1e9)))) * bucket_steps();
    return steps.x + steps.y + steps.z;
}

// A span is where a run of sorted bodies begins and ends. There is one for each key, and then one for each instance.
uint key_of(uint instance, uint bucket) {
    return instance * grid_buckets + (bucket & (grid_buckets - 1u));
}

uint whole_span_of(uint instance) {
    return grid_instances * grid_buckets + instance;
}
