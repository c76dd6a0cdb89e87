#include "sim/sorter.hpp"

#include "compiler/constants.hpp"
#include "compiler/glsl.hpp"

namespace mote {

Sorter::Sorter(gl::Device& device)
    : device_(device), plan_(device.program(assemble({"sort/plan.comp"}))),
      count_(device.program(assemble({"sort/digit.comp"}, {}, "COUNTING"))),
      total_(device.program(assemble({"sort/total.comp"}))),
      place_(device.program(assemble({"sort/digit.comp"}))), tiles_(device, gl::Texel::Uvec4, 1) {}

const gl::Buffer& Sorter::unsorted(std::size_t count) {
    const std::size_t tiles = (count + sort_tile - 1) / sort_tile;
    gl::reserve(pairs_, device_, gl::Texel::Uvec2, count);
    gl::reserve(spare_, device_, gl::Texel::Uvec2, count);
    gl::reserve(totals_, device_, gl::Texel::Uint, tiles << sort_digit_bits);
    return pairs_;
}

const gl::Buffer& Sorter::sort(const gl::Buffer& counts, unsigned bits) {
    gl::Pass{plan_}.reads("counts_of_pairs", counts).writes("Tiles", tiles_).dispatch(1);
    for (GLuint shift = 0; shift < bits; shift += sort_digit_bits) {
        for (const gl::Program* program : {&count_, &total_, &place_}) {
            gl::Pass pass{*program};
            pass.reads("counts_of_pairs", counts)
                .reads("pairs", pairs_)
                .writes("PageTotals", totals_)
                .writes("sorted", spare_)
                .set("shift", shift);
            program == &total_ ? pass.dispatch(1) : pass.dispatch(tiles_);
        }
        std::swap(pairs_, spare_);
    }
    return pairs_;
}

} // namespace mote
