#pragma once

#include "sim/pool.hpp"
#include "sim/radix_sort.hpp"

namespace mote {

/// A spatial hash of one emitter's particles at a time. Cells are hashed, so the grid is unbounded.
/// shaders/lib/neighbours/grid.glsl describes the layout.
class NeighbourGrid {
public:
    /// The end of a buffer of bodies must have room for this many more streams, for a sorted copy.
    static constexpr std::uint32_t sorted_streams = 2;

    explicit NeighbourGrid(gpu::Device& device);

    /// Allocates for a pool whose emitter has a planned `capacity` per instance.
    void reserve(const Pool& pool, std::uint32_t capacity);
    /// Sorts the pool's `bodies` (shaders/lib/neighbours/bodies.glsl) into cells, for queries
    /// within `radius`.
    void build(const Pool& pool, std::uint32_t capacity, const InstanceBuffers& instances,
               const gpu::Buffer& bodies, float radius);

    /// Binds the inputs of shaders/lib/neighbours/search.glsl, except for the bodies.
    gpu::Pass& bind(gpu::Pass& pass) const;

private:
    gpu::Pass& bind_layout(gpu::Pass& pass) const;

    gpu::Device& device_;
    const gpu::Program& cell_keys_;
    const gpu::Program& cell_ranges_;
    RadixSort sorter_;
    gpu::Buffer count_;
    gpu::Buffer ranges_;

    // These describe the last build.
    std::uint32_t buckets_ = 0;
    std::uint32_t instances_ = 0;
    std::uint32_t first_sorted_texel_ = 0;
    float radius_ = 0;
};

} // namespace mote
