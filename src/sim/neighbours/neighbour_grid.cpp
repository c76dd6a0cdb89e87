#include "sim/neighbours/neighbour_grid.hpp"

#include "compiler/constants.hpp"
#include "compiler/glsl.hpp"
#include "core/bit_width.hpp"

#include <algorithm>
#include <bit>

namespace mote {
namespace {

/// Returns the buckets per instance. The count depends on the file alone, because it decides the
/// order in which a query visits neighbours.
std::uint32_t buckets_for(std::uint32_t capacity) {
    return std::bit_ceil(std::clamp(2 * capacity, 256U, 1U << 23U));
}

} // namespace

NeighbourGrid::NeighbourGrid(gpu::Device& device)
    : device_(device), cell_keys_(device.program(assemble({"neighbours/cell_keys.comp"}))),
      cell_ranges_(device.program(assemble({"neighbours/cell_ranges.comp"}))), sorter_(device),
      count_(device, gpu::Texel::Uint, 1) {}

void NeighbourGrid::reserve(const Pool& pool, std::uint32_t capacity) {
    gpu::reserve_block(ranges_, device_, gpu::Texel::Uvec2,
                       std::size_t{pool.instances()} * (buckets_for(capacity) + 1));
    sorter_.unsorted(pool.slot_count());
}

void NeighbourGrid::build(const Pool& pool, std::uint32_t capacity,
                          const InstanceBuffers& instances, const gpu::Buffer& bodies,
                          float radius) {
    buckets_ = buckets_for(capacity);
    instances_ = instances.slot_end();
    first_sorted_texel_ =
        static_cast<std::uint32_t>(bodies.count() - sorted_streams * pool.slot_count());
    radius_ = radius;

    const gpu::Buffer& pairs = sorter_.unsorted(pool.slot_count());
    gpu::Pass keys{cell_keys_};
    bind_layout(keys)
        .reads("live_list", pool.live_list())
        .reads("body_sampler", bodies)
        .set("body_count", static_cast<std::uint32_t>(pool.slot_count()))
        .writes("pairs", pairs)
        .writes("Count", count_)
        .dispatch(pool.live_list());

    // There is one more key than there are buckets, for empty slots.
    const gpu::Buffer& sorted = sorter_.sort(count_, bit_width(buckets_ * instances_));
    ranges_.clear(std::size_t{instances_} * (buckets_ + 1));
    gpu::Pass index{cell_ranges_};
    bind_layout(index)
        .reads("live_list", pool.live_list())
        .writes("body_image", bodies)
        .set("body_count", static_cast<std::uint32_t>(pool.slot_count()))
        .reads("pairs", sorted)
        .writes("GridRanges", ranges_)
        .dispatch(pool.live_list());
}

gpu::Pass& NeighbourGrid::bind_layout(gpu::Pass& pass) const {
    return pass.set("grid_buckets", buckets_)
        .set("grid_instances", instances_)
        .set("first_sorted_texel", first_sorted_texel_)
        .set("query_radius", radius_);
}

gpu::Pass& NeighbourGrid::bind(gpu::Pass& pass) const {
    return bind_layout(pass).reads("grid_ranges", ranges_);
}

} // namespace mote
