// Visits the bodies within the grid's reach of a place, always in the same order:
//     FOR_EACH_NEIGHBOUR(other, search) { ... }
#include "lib/bodies.glsl"
#include "lib/math.glsl"
#include "lib/neighbours/grid.glsl"

uniform usamplerBuffer grid_spans;
uniform usamplerBuffer grid_places; // Sorted: each place with its body's number, and then its motion.

const uint NO_BODY = 0xFFFFFFFFu;

struct Search {
    vec3 centre;
    uint instance;
    uint searcher; // A body to pass over.
    uint bucket;
    uvec2 whole;  // The instance's span, round which a row may wrap.
    bool crowded; // Whether it has had to leave some out.
};

// Where it holds too many, only some are taken, evenly spread.
struct Row {
    uint first;
    uint count;
    uint taken;
};

#include "generated/rows"

struct Neighbour {
    uint body;
    vec3 offset;
    float apart;
    float weight; // How many it stands for.
    uint first, left;
    int texel;
};

Search search_about(vec3 place, uint instance, uint searcher) {
#ifdef SEES_NOBODY
    return Search(place, instance, searcher, 0u, uvec2(0u), false);
#else
    return Search(place, instance, searcher, bucket_at(place), texelFetch(grid_spans, int(whole_span_of(instance))).xy, false);
#endif
}

Neighbour begin_row(inout Search search, int number) {
    Row row = row_of(search, number);
    search.crowded = search.crowded || row.taken < row.count;
    return Neighbour(0u, vec3(0.0), 0.0, row.taken < row.count ? float(row.count) / float(row.taken) : 1.0, row.first, row.taken, 0);
}

bool meet(Search search, inout Neighbour other) {
    uint index = other.first + uint(int(float(int(other.left) - 1) * other.weight));
    other.texel = 2 * int(index - (index >= search.whole.y ? search.whole.y - search.whole.x : 0u));
    uvec4 words = texelFetch(grid_places, other.texel);
    other.body = words.w;
    other.offset = uintBitsToFloat(words.xyz) - search.centre;
    other.apart = length(other.offset);
    return other.apart < grid_reach && other.body != search.searcher;
}

#ifdef SEES_NOBODY
#define FOR_EACH_NEIGHBOUR(other, search) for (Neighbour other = Neighbour(0u, UP, 1.0, 0.0, 0u, 0u, 0); false;)
#else
#define FOR_EACH_NEIGHBOUR(other, search)                                                          \
    for (int row = 0; row < ROWS; ++row)                                                           \
        for (Neighbour other = begin_row(search, row); other.left > 0u; --other.left)              \
            if (meet(search, other))
#endif

vec3 velocity_of(Neighbour other) {
    return uintBitsToFloat(texelFetch(grid_places, other.texel + 1).xyz);
}

float size_of(Neighbour other) {
    return uintBitsToFloat(texelFetch(grid_places, other.texel + 1).w);
}

// The kernel of Müller and others (2003), whose integral is 1.
float smoothing(float apart, float reach) {
    float inside = max(1.0 - apart * apart / (reach * reach), 0.0);
    return 315.0 / (64.0 * PI * reach * reach * reach) * inside * inside * inside;
}
