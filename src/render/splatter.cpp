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

Splatter::Crowd Splatter::crowd_of(const Batch& batch) const {
    return path_ != DrawPath::Auto              ? Crowd::None
           : batch.single_hue && !batch.texture ? Crowd::OneHue
                                                : Crowd::ManyHues;
}

const gl::Program& Splatter::splatting(const Batch& batch, bool occluded, Crowd crowd) const {
    constexpr std::array by_path{"", "SPLAT_NONE", "SPLAT_ANY_SIZE"};
    constexpr std::array by_crowd{"", " CROWD", " CROWD ONE_HUE"};
    return batch.program({"splat/splat.comp"},
                         std::string{by_path.at(static_cast<std::size_t>(path_))} +
                             (occluded ? " OCCLUDED" : "") +
                             by_crowd.at(static_cast<std::size_t>(crowd)));
}

void Splatter::prepare(const Batch& batch, bool occluded) {
    static_cast<void>(billboards(batch));
    for (const Crowd crowd : {Crowd::None, crowd_of(batch)}) {
        static_cast<void>(splatting(batch, occluded, crowd));
    }
    if (crowd_of(batch) != Crowd::None) {
        Thickness::prepare(batch);
        if (!thickness_) {
            thickness_.emplace(device_);
        }
    }
}

void Splatter::draw(const Batch& batch, const Shot& shot) {
    const Pool& pool = batch.emitter(shot).pool();
    const Canvas& canvas = shot.canvas;
    constexpr std::size_t bits_per_word = 32;
    gl::reserve(marks_, device_, gl::Texel::Uint, pool.slot_count() / bits_per_word);
    gl::reserve(page_totals_, device_, gl::Texel::Uint, pool.page_count());

    // Judging thickness, and a resolve of its own for one hue, are repaid only by a crowd.
    constexpr std::size_t pixels_worth_a_particle = 8;
    const Crowd crowd = pool.slot_count() * pixels_worth_a_particle > canvas.splat_sums().count()
                            ? crowd_of(batch)
                            : Crowd::None;
    const auto hue = crowd == Crowd::OneHue ? batch.single_hue : std::nullopt;
    if (hue) {
        canvas.flush_splats();
    }

    if (crowd != Crowd::None) {
        thickness_->judge(batch, shot);
    }
    gl::Pass splat{splatting(batch, canvas.has_solids(), crowd)};
    if (crowd != Crowd::None) {
        thickness_->bind(splat, canvas);
    }
    batch.bind(splat, shot)
        .set("hue", hue.value_or(glm::vec3{1}))
        .writes("Sums", canvas.splat_sums())
        .writes("Marks", marks_)
        .writes("PageTotals", page_totals_)
        .dispatch(crowd != Crowd::None ? thickness_->groups() : pool.live_list());
    if (crowd != Crowd::None) {
        thickness_->spread(canvas, hue.has_value());
    }
    if (hue) {
        canvas.resolve_splats(hue);
    } else if (path_ != DrawPath::Billboard) {
        canvas.note_splats();
    }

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
}

} // namespace mote
