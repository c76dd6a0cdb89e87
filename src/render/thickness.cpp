#include "render/thickness.hpp"

#include "compiler/constants.hpp"

namespace mote {
namespace {

const gl::Program& sampling(const Batch& batch) {
    return batch.program({"splat/sample.comp"});
}

GLuint groups_for(GLuint threads) {
    return (threads + group_size - 1) / group_size;
}

} // namespace

Thickness::Thickness(gl::Device& device)
    : device_(device), groups_(device, gl::Texel::Uvec4, 1),
      judging_(device.program(assemble({"splat/judge.comp"}))),
      spreading_(device.program(assemble({"splat/spread.comp"}))),
      spreading_one_hue_(device.program(assemble({"splat/spread.comp"}, {}, "ONE_HUE"))) {}

void Thickness::prepare(const Batch& batch) {
    static_cast<void>(sampling(batch));
}

void Thickness::judge(const Batch& batch, const Shot& shot) {
    constexpr GLuint before_the_tiles = 3;
    tiles_ = (glm::uvec2{shot.canvas.size()} + thickness_tile - 1U) / thickness_tile;
    for (gl::Buffer* buffer : {&sampled_, &thickness_}) {
        gl::reserve(*buffer, device_, gl::Texel::Uint, before_the_tiles + tiles_.x * tiles_.y);
    }
    sampled_.clear();
    static_cast<void>(shot.canvas.splat_taps());

    gl::Pass sample{sampling(batch)};
    batch.bind(sample, shot)
        .set("tile_counts", glm::vec2{tiles_})
        .writes("Sampled", sampled_)
        .dispatch(batch.emitter(shot).pool().live_list());
    gl::Pass{judging_}
        .set("tile_counts", glm::vec2{tiles_})
        .reads("sampled", sampled_)
        .reads("live_list", batch.emitter(shot).pool().live_list())
        .writes("Groups", groups_)
        .writes("Thickness", thickness_)
        .dispatch(groups_for(tiles_.x * tiles_.y));
}

gl::Pass& Thickness::bind(gl::Pass& pass, const Canvas& canvas) const {
    return pass.set("tile_counts", glm::vec2{tiles_})
        .reads("thickness", thickness_)
        .writes("Taps", canvas.splat_taps());
}

void Thickness::spread(const Canvas& canvas, bool one_hue) const {
    const gl::Buffer& taps = canvas.splat_taps();
    gl::Pass{one_hue ? spreading_one_hue_ : spreading_}
        .set("tile_counts", glm::vec2{tiles_})
        .set("screen_size", glm::vec2{canvas.size()})
        .reads("sampled", sampled_)
        .reads("thickness", thickness_)
        .reads("taps", taps)
        .writes("Sums", canvas.splat_sums())
        .dispatch(groups_for(static_cast<GLuint>(canvas.size().x) * tiles_.y));
    taps.clear(one_hue ? taps.count() / 3 : taps.count());
}

} // namespace mote
