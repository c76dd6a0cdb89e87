#include "render/bloom.hpp"

#include "compiler/glsl.hpp"

#include <glm/common.hpp>

namespace mote {

Bloom::Bloom(gl::Device& device, glm::ivec2 size)
    : program_(device.program(assemble({"screen.vert", "post/blur.frag"}))) {
    // The last level has about this many rows at any size, so the glow's width follows the
    // picture's.
    constexpr int fewest_rows = 8;
    size = (size + 3) / 4;
    do {
        levels_.emplace_back(device, gl::Pixel::Half, size);
        size = (size + 1) / 2;
    } while (size.y >= fewest_rows);
}

const gl::Texture& Bloom::blur(const gl::Texture& light) const {
    const auto filter = [&](const gl::Texture& source, const gl::Target& target, glm::vec2 spacing,
                            gl::Blend blend) {
        constexpr float wider_share = 0.62F;
        gl::Pass{program_}
            .reads("source", source)
            .set("spacing", spacing)
            .set("opacity", wider_share)
            .draw_screen(target, blend);
    };

    const gl::Texture* source = &light;
    for (const gl::Target& level : levels_) {
        filter(*source, level, 0.5F / glm::vec2{level.size()}, gl::Blend::Replace);
        source = &level.texture();
    }
    for (auto level = levels_.rbegin() + 1; level != levels_.rend(); ++level) {
        filter(*source, *level, 1.0F / glm::vec2{source->size()}, gl::Blend::ByAlpha);
        source = &level->texture();
    }
    return *source;
}

} // namespace mote
