#include "render/post/bloom.hpp"

#include "compiler/glsl.hpp"

#include <glm/common.hpp>

namespace mote {

Bloom::Bloom(gpu::Device& device)
    : program_(device.program(assemble({"screen.vert", "post/blur.frag"}))) {}

void Bloom::resize(glm::ivec2 size) {
    // The last level has about this many rows at any size, so the glow's width scales with the
    // image.
    constexpr int min_rows = 8;
    size = (size + 3) / 4;
    level_count_ = 0;
    do {
        if (level_count_ == levels_.size()) {
            levels_.emplace_back(program_.device(), gpu::PixelFormat::Half, size);
        }
        levels_[level_count_++].resize(size);
        size = (size + 1) / 2;
    } while (size.y >= min_rows);
}

const gpu::RenderTarget& Bloom::blur(const gpu::RenderTarget& color) const {
    const auto filter = [&](const gpu::RenderTarget& source, const gpu::RenderTarget& target,
                            glm::vec2 spacing, gpu::Blend blend) {
        constexpr float wider_level_weight = 0.62F;
        gpu::Pass{program_}
            .reads("source", source.texture())
            .set("source_size", glm::vec2{source.size()})
            .set("pixel_size", 1.0F / glm::vec2{target.size()})
            .set("spacing", spacing)
            .set("opacity", wider_level_weight)
            .draw_fullscreen(target, blend);
    };

    const std::span levels{levels_.data(), level_count_};
    const gpu::RenderTarget* source = &color;
    for (const gpu::RenderTarget& level : levels) {
        filter(*source, level, 0.5F / glm::vec2{level.size()}, gpu::Blend::Replace);
        source = &level;
    }
    for (auto level = levels.rbegin() + 1; level != levels.rend(); ++level) {
        filter(*source, *level, 1.0F / glm::vec2{source->size()}, gpu::Blend::Alpha);
        source = &*level;
    }
    return *source;
}

} // namespace mote
