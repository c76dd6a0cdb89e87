#pragma once

#include "sim/pool.hpp"
#include "sim/sorter.hpp"

namespace mote {

/// Finds what is near, for one emitter's particles at a time. Cells are hashed, so space has no
/// edge. shaders/lib/neighbours/grid.glsl says how.
class NeighbourGrid {
public:
    explicit NeighbourGrid(gl::Device& device);

    /// Makes room for a pool whose file allows `capacity` particles an instance.
    void reserve(const Pool& pool, std::uint32_t capacity);
    /// Files the pool's `bodies`, as shaders/lib/bodies.glsl has them, for searches within `reach`.
    void build(const Pool& pool, std::uint32_t capacity, const gl::Buffer& bodies, float reach);

    /// Supplies shaders/lib/neighbours/search.glsl.
    gl::Pass& bind(gl::Pass& pass) const;

private:
    gl::Pass& bind_layout(gl::Pass& pass) const;

    gl::Device& device_;
    const gl::Program& keying_;
    const gl::Program& indexing_;
    Sorter sorter_;
    gl::Buffer count_;
    gl::Buffer spans_;
    gl::Buffer places_;

    // Of the last build.
    GLuint buckets_ = 0;
    GLuint instances_ = 0;
    float reach_ = 0;
};

} // namespace mote
