#pragma once

#include "gpu/pass.hpp"

namespace mote {

/// A stable GPU radix sort of pairs of words, whose first word is the key.
class RadixSort {
public:
    explicit RadixSort(gpu::Device& device);

    /// Returns a buffer for `count` pairs, for the caller to fill.
    const gpu::Buffer& unsorted(std::size_t count);
    /// Sorts the pairs by the lowest `bits` of their keys. The first word of `counts` is their
    /// number.
    const gpu::Buffer& sort(const gpu::Buffer& counts, unsigned bits = 32);

private:
    gpu::Device& device_;
    const gpu::Program& dispatch_size_;
    const gpu::Program& count_;
    const gpu::Program& scan_;
    const gpu::Program& scatter_;
    gpu::Buffer pairs_;
    gpu::Buffer back_buffer_;
    gpu::Buffer totals_;
    gpu::Buffer tiles_;
};

} // namespace mote
