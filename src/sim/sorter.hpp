#pragma once

#include "gl/pass.hpp"

namespace mote {

/// A stable radix sort on the GPU, of pairs of words by their first.
class Sorter {
public:
    explicit Sorter(gl::Device& device);

    /// Room for `count` pairs, for the caller to fill.
    const gl::Buffer& unsorted(std::size_t count);
    /// Sorts as many of them as the first word of `counts` says, by their lowest `bits`.
    const gl::Buffer& sort(const gl::Buffer& counts, unsigned bits = 32);

private:
    gl::Device& device_;
    const gl::Program& plan_;
    const gl::Program& count_;
    const gl::Program& total_;
    const gl::Program& place_;
    gl::Buffer pairs_;
    gl::Buffer spare_;
    gl::Buffer totals_;
    gl::Buffer tiles_;
};

} // namespace mote
