#include "sim/radix_sort.hpp"

#include "compiler/constants.hpp"
#include "compiler/glsl.hpp"
#include "core/divide_up.hpp"

namespace mote {

RadixSort::RadixSort(gpu::Device& device)
    : device_(device), dispatch_size_(device.program(assemble({"sort/dispatch_size.comp"}))),
      count_(device.program(assemble({"sort/digit.comp"}, {}, "COUNTING"))),
      scan_(device.program(assemble({"sort/scan_counts.comp"}))),
      scatter_(device.program(assemble({"sort/digit.comp"}))),
      tiles_(device, gpu::Texel::Uvec4, 1) {}

const gpu::Buffer& RadixSort::unsorted(std::size_t count) {
    const std::size_t tiles = divide_up(count, sort_tile);
    gpu::reserve(pairs_, device_, gpu::Texel::Uvec2, count);
    gpu::reserve(back_buffer_, device_, gpu::Texel::Uvec2, count);
    gpu::reserve(totals_, device_, gpu::Texel::Uint, tiles << sort_digit_bits);
    return pairs_;
}

const gpu::Buffer& RadixSort::sort(const gpu::Buffer& counts, unsigned bits) {
    gpu::Pass{dispatch_size_}.reads("pair_counts", counts).writes("Tiles", tiles_).dispatch(1);
    for (std::uint32_t shift = 0; shift < bits; shift += sort_digit_bits) {
        for (const gpu::Program* program : {&count_, &scan_, &scatter_}) {
            gpu::Pass pass{*program};
            pass.reads("pair_counts", counts)
                .reads("pairs", pairs_)
                .writes("PageTotals", totals_)
                .writes("sorted", back_buffer_)
                .set("shift", shift);
            program == &scan_ ? pass.dispatch(1) : pass.dispatch(tiles_);
        }
        std::swap(pairs_, back_buffer_);
    }
    return pairs_;
}

} // namespace mote
