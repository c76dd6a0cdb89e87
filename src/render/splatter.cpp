#include "render/splatter.hpp"

#include "compiler/constants.hpp"

#include <array>

namespace mote {
namespace {

const gl::Program& billboards(const Batch& batch) {
    return batch.program({"draw/billboard.vert", "draw/billboard.geom", "draw/billboard.frag"});
}

} // namespace

Splatter::Splatter(gl::Device& device, DrawPath path)
    : device_(device), path_(path), gather_(device.program(assemble({"draw/gather.comp"}))),
      command_(device, gl::Texel::Uvec4, 1) {}

const gl::Program& Splatter::splatting(const Batch& batch, bool occluded, bool one_hue) const {
    constexpr std::array by_path{"", "SPLAT_NONE", "SPLAT_ANY_SIZE"};
    return batch.program({"draw/splat.comp"},
                         std::string{by_path.at(static_cast<std::size_t>(path_))} +
                             (occluded ? " OCCLUDED" : "") + (one_hue ? " ONE_HUE" : ""));
}

void Splatter::prepare(const Batch& batch, bool occluded) const {
    static_cast<void>(billboards(batch));
    for (const bool one_hue : {false, can_share_a_hue(batch)}) {
        static_cast<void>(splatting(batch, occluded, one_hue));
    }
}

void Splatter::draw(const Batch& batch, const Shot& shot) {
    const Pool& pool = batch.emitter(shot).pool();
    const Canvas& canvas = shot.canvas;
    constexpr std::size_t bits_per_word = 32;
    gl::reserve(marks_, device_, gl::Texel::Uint, pool.slot_count() / bits_per_word);
    gl::reserve(page_totals_, device_, gl::Texel::Uint, pool.page_count());

    // A batch of one hue needs a resolve of its own, which only a crowd repays.
    constexpr std::size_t pixels_worth_a_particle = 8;
    const bool crowd = pool.slot_count() * pixels_worth_a_particle > canvas.splat_sums().count();
    const auto hue =
        crowd && can_share_a_hue(batch) ? batch.emitter(shot).compiled().single_hue : std::nullopt;
    if (hue) {
        canvas.flush_splats();
    }

    gl::Pass splat{splatting(batch, canvas.has_solids(), hue.has_value())};
    batch.bind(splat, shot)
        .set("hue", hue.value_or(glm::vec3{1}))
        .writes("Sums", canvas.splat_sums())
        .writes("Marks", marks_)
        .writes("PageTotals", page_totals_)
        .dispatch(pool.live_list());
    gl::Pass{gather_}
        .reads("live_list", pool.live_list())
        .writes("PageTotals", page_totals_)
        .writes("Command", command_)
        .dispatch(1);

    gl::Pass billboard{billboards(batch)};
    batch.bind(billboard, shot)
        .reads("marks", marks_)
        .reads("page_totals", page_totals_)
        .draw(GL_POINTS, canvas.light(), gl::Blend::Add, command_);

    if (hue) {
        canvas.resolve_splats(hue);
    } else if (path_ != DrawPath::Billboard) {
        canvas.note_splats();
    }
}

} // namespace mote
