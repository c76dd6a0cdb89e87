#include "sim/neighbour_grid.hpp"

#include "compiler/constants.hpp"
#include "compiler/glsl.hpp"

#include <algorithm>
#include <bit>

namespace mote {
namespace {

/// For each instance. It follows from the file alone, because it decides the order of a search.
GLuint buckets_for(std::uint32_t capacity) {
    return std::bit_ceil(std::clamp(2 * capacity, 256U, 1U << 23U));
}

} // namespace

NeighbourGrid::NeighbourGrid(gl::Device& device)
    : device_(device), keying_(device.program(assemble({"neighbours/keys.comp"}))),
      indexing_(device.program(assemble({"neighbours/index.comp"}))), sorter_(device),
      count_(device, gl::Texel::Uint, 1) {}

void NeighbourGrid::reserve(const Pool& pool, std::uint32_t capacity) {
    gl::reserve_block(spans_, device_, gl::Texel::Uvec2,
                      std::size_t{pool.instances()} * (buckets_for(capacity) + 1));
    gl::reserve_block(places_, device_, gl::Texel::Uvec4, 2 * pool.slot_count());
    sorter_.unsorted(pool.slot_count());
}

void NeighbourGrid::build(const Pool& pool, std::uint32_t capacity, const gl::Buffer& bodies,
                          float reach) {
    buckets_ = buckets_for(capacity);
    instances_ = pool.instances();
    reach_ = reach;

    const gl::Buffer& pairs = sorter_.unsorted(pool.slot_count());
    count_.clear();
    gl::Pass keys{keying_};
    bind_layout(keys)
        .reads("live_list", pool.live_list())
        .reads("seen_bodies", bodies)
        .set("body_count", static_cast<GLuint>(pool.slot_count()))
        .writes("pairs", pairs)
        .writes("Count", count_)
        .dispatch(pool.live_list());

    // One key more than the buckets, for slots that hold nobody.
    const gl::Buffer& sorted = sorter_.sort(count_, std::bit_width(buckets_ * instances_));
    spans_.clear(std::size_t{instances_} * (buckets_ + 1));
    gl::Pass index{indexing_};
    bind_layout(index)
        .reads("live_list", pool.live_list())
        .reads("seen_bodies", bodies)
        .set("body_count", static_cast<GLuint>(pool.slot_count()))
        .reads("pairs", sorted)
        .writes("Spans", spans_)
        .writes("Places", places_)
        .dispatch(pool.live_list());
}

gl::Pass& NeighbourGrid::bind_layout(gl::Pass& pass) const {
    return pass.set("grid_buckets", buckets_)
        .set("grid_instances", instances_)
        .set("grid_reach", reach_);
}

gl::Pass& NeighbourGrid::bind(gl::Pass& pass) const {
    return bind_layout(pass).reads("grid_spans", spans_).reads("grid_places", places_);
}

} // namespace mote
