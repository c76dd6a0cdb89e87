#include "sim/sorter.hpp"

#include "compiler/constants.hpp"
#include "compiler/glsl.hpp"

namespace mote {

Sorter::Sorter(gl::Device& device)
    : device_(device), count_(device.program(assemble({"sort/digit.comp"}, {}, "COUNTING"))),
      total_(device.program(assemble({"sort/total.comp"}))),
      place_(device.program(assemble({"sort/digit.comp"}))) {}

const gl::Buffer& Sorter::unsorted(std::size_t count) {
    tiles_ = static_cast<GLuint>((count + sort_tile - 1) / sort_tile);
    gl::reserve(pairs_, device_, gl::Texel::Uvec2, count);
    gl::reserve(spare_, device_, gl::Texel::Uvec2, count);
    gl::reserve(totals_, device_, gl::Texel::Uint, std::size_t{tiles_} << sort_digit_bits);
    return pairs_;
}

const gl::Buffer& Sorter::sort(const gl::Buffer& counts, unsigned bits) {
    for (GLuint shift = 0; shift < bits; shift += sort_digit_bits) {
        for (const gl::Program* program : {&count_, &total_, &place_}) {
            gl::Pass{*program}
                .reads("counts_of_pairs", counts)
                .reads("pairs", pairs_)
                .writes("PageTotals", totals_)
                .writes("Sorted", spare_)
                .set("shift", shift)
                .dispatch(program == &total_ ? 1 : tiles_);
        }
        std::swap(pairs_, spare_);
    }
    return pairs_;
}

} // namespace mote
