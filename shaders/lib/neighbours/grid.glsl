// The spatial hash for neighbour queries. Cells are cubes as wide as the query radius, and each instance hashes its
// cells into its own buckets. Bodies are sorted by bucket, and keep their birth order within a bucket.
// sim/neighbour_grid.cpp sets the uniforms.
uniform uint grid_buckets; // A power of two, and at least 256.
uniform uint grid_instances;
uniform float query_radius;

// Cells along x take consecutive buckets, so that three of them are one run of bodies. The strides along y and z keep
// the nine runs around any cell apart, so that no run is visited twice.
uvec3 bucket_strides() {
    return uvec3(1u, uvec2(float(grid_buckets) * vec2(0.7548777, 0.5698403)));
}

// The result has not yet been wrapped to the size of the table.
uint bucket_at(vec3 position) {
    // The cells are slightly too wide, because rounding could otherwise put two neighbours two cells apart.
    uvec3 steps = uvec3(ivec3(floor(clamp(position / (1.001 * query_radius), -1e9, 1e9)))) * bucket_strides();
    return steps.x + steps.y + steps.z;
}

// The table of ranges says where each run of sorted bodies begins and ends. It has an entry for each cell key, followed
// by one for each instance.
uint cell_key(uint instance, uint bucket) {
    return instance * grid_buckets + (bucket & (grid_buckets - 1u));
}

uint instance_range_key(uint instance) {
    return grid_instances * grid_buckets + instance;
}
