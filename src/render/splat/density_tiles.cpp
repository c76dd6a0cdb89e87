#include "render/splat/density_tiles.hpp"

#include "compiler/constants.hpp"
#include "core/divide_up.hpp"

namespace mote {
namespace {

const gpu::Program& sample_density_program(const Renderer& renderer) {
    return renderer.program({"splat/sample_density.comp"});
}

std::uint32_t groups_for(std::uint32_t threads) {
    return divide_up(threads, group_size);
}

} // namespace

DensityTiles::DensityTiles(gpu::Device& device)
    : device_(device), classify_(device.program(assemble({"splat/classify_tiles.comp"}))),
      filter_(device.program(assemble({"splat/filter_dense.comp"}))),
      filter_single_hue_(device.program(assemble({"splat/filter_dense.comp"}, {}, "SINGLE_HUE"))) {}

void DensityTiles::prepare(const Renderer& renderer) {
    sample_density_program(renderer);
}

void DensityTiles::classify(const Renderer& renderer, const DrawContext& context,
                            const gpu::Buffer& pages) {
    constexpr std::uint32_t header_words = 3;
    tiles_ = (glm::uvec2{context.targets.size()} + density_tile_size - 1U) / density_tile_size;
    for (gpu::Buffer* buffer : {&samples_, &classification_}) {
        gpu::reserve(*buffer, device_, gpu::Texel::Uint, header_words + tiles_.x * tiles_.y);
    }
    gpu::reserve(groups_, device_, gpu::Texel::Uvec4, 1);
    samples_.clear();
    static_cast<void>(context.targets.dense_sums());

    gpu::Pass sample{sample_density_program(renderer)};
    renderer.bind(sample, context, pages)
        .set("tile_counts", glm::vec2{tiles_})
        .writes("DensitySamples", samples_)
        .dispatch(pages);
    gpu::Pass{classify_}
        .set("tile_counts", glm::vec2{tiles_})
        .reads("density_samples", samples_)
        .reads("live_list", pages)
        .writes("Groups", groups_)
        .writes("Classification", classification_)
        .dispatch(groups_for(tiles_.x * tiles_.y));
}

gpu::Pass& DensityTiles::bind(gpu::Pass& pass, const FrameTargets& targets) const {
    return pass.set("tile_counts", glm::vec2{tiles_})
        .reads("classification", classification_)
        .writes("DenseSums", targets.dense_sums());
}

void DensityTiles::filter(const FrameTargets& targets, bool single_hue) const {
    const gpu::Buffer& taps = targets.dense_sums();
    gpu::Pass{single_hue ? filter_single_hue_ : filter_}
        .set("tile_counts", glm::vec2{tiles_})
        .set("screen_size", glm::vec2{targets.size()})
        .reads("density_samples", samples_)
        .reads("classification", classification_)
        .reads("dense_sums", taps)
        .writes("Sums", targets.splat_sums())
        .dispatch(groups_for(static_cast<std::uint32_t>(targets.size().x) * tiles_.y));
    taps.clear(targets.pixel_count() * (single_hue ? 1 : 3));
}

} // namespace mote
