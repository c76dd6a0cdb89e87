// Neighbour queries. This loop visits the bodies within `query_radius` of a position, always in the same order:
//     FOR_EACH_NEIGHBOUR(other, query) { ... }
#include "lib/neighbours/bodies.glsl"
#include "lib/math/common.glsl"
#include "lib/neighbours/grid.glsl"

READ_BUFFER(uvec2, grid_ranges);

const uint NO_BODY = 0xFFFFFFFFu;

struct NeighbourQuery {
    vec3 centre;
    uint instance;
    uint excluded_body; // The body that is making the query.
    uint bucket;
    uvec2 instance_range; // The range of the instance's bodies, around which a row may wrap.
    bool overflowed;      // Whether the query has had to skip some bodies.
};

// If a row holds too many bodies, only an evenly spaced subset is taken.
struct CellRow {
    uint first;
    uint count;
    uint taken;
};

#include "generated/rows"

struct Neighbour {
    uint body;
    vec3 offset;
    float dist;
    float weight; // How many bodies this one represents.
    uint first, remaining;
    int texel;
};

NeighbourQuery neighbour_query_at(vec3 position, uint instance, uint excluded_body) {
#ifdef NO_NEIGHBOUR_QUERY
    return NeighbourQuery(position, instance, excluded_body, 0u, uvec2(0u), false);
#else
    return NeighbourQuery(position, instance, excluded_body, bucket_at(position),
                          BUFFER_FETCH(grid_ranges, instance_range_key(instance)).xy, false);
#endif
}

Neighbour begin_row(inout NeighbourQuery query, int row_index) {
    CellRow row = cell_row_of(query, row_index);
    query.overflowed = query.overflowed || row.taken < row.count;
    return Neighbour(0u, vec3(0.0), 0.0, row.taken < row.count ? float(row.count) / float(row.taken) : 1.0, row.first,
                     row.taken, 0);
}

bool load_neighbour(NeighbourQuery query, inout Neighbour other) {
    uint index = other.first + uint(int(float(int(other.remaining) - 1) * other.weight));
    other.texel =
        2 * int(index - (index >= query.instance_range.y ? query.instance_range.y - query.instance_range.x : 0u));
    uvec4 words = load_sorted_texel(other.texel);
    other.body = words.w;
    other.offset = uintBitsToFloat(words.xyz) - query.centre;
    other.dist = length(other.offset);
    return other.dist < query_radius && other.body != query.excluded_body;
}

#ifdef NO_NEIGHBOUR_QUERY
#define FOR_EACH_NEIGHBOUR(other, query) for (Neighbour other = Neighbour(0u, UP, 1.0, 0.0, 0u, 0u, 0); false;)
#else
#define FOR_EACH_NEIGHBOUR(other, query)                                                                               \
    for (int row = 0; row < CELL_ROWS; ++row)                                                                          \
        for (Neighbour other = begin_row(query, row); other.remaining > 0u; --other.remaining)                         \
            if (load_neighbour(query, other))
#endif

vec3 velocity_of(Neighbour other) {
    return uintBitsToFloat(load_sorted_texel(other.texel + 1).xyz);
}

float size_of(Neighbour other) {
    return uintBitsToFloat(load_sorted_texel(other.texel + 1).w);
}

// The SPH smoothing kernel of Mueller and others (2003), whose integral is 1.
float poly6_kernel(float dist, float radius) {
    float inside = max(1.0 - dist * dist / (radius * radius), 0.0);
    return 315.0 / (64.0 * PI * radius * radius * radius) * inside * inside * inside;
}
