#include "render/surface/sprite_outline.hpp"

#include <glm/common.hpp>

#include <optional>
#include <span>

namespace mote {

SpriteOutline fit_outline(const Frames& frames, VisibleChannels channels) {
    const auto is_visible = [&](const glm::vec4& texel) {
        return texel.r != 0 || texel.g != 0 || texel.b != 0 ||
               (channels == VisibleChannels::All && texel.a != 0);
    };
    const glm::ivec2 size = frames.front().size;
    const glm::vec2 texel = 2.0F / glm::vec2{size};
    std::optional<SpriteOutline> outline;
    for (const Image& frame : frames) {
        for (int y = 0; y < size.y; ++y) {
            const std::span row{&frame[{0, y}], static_cast<std::size_t>(size.x)};
            const auto first = std::ranges::find_if(row, is_visible);
            if (first == row.end()) {
                continue;
            }
            const auto end = std::find_if(row.rbegin(), row.rend(), is_visible).base();
            const glm::vec2 low = glm::vec2{first - row.begin(), size.y - y - 1} * texel - 1.0F;
            const glm::vec2 high = glm::vec2{end - row.begin(), size.y - y} * texel - 1.0F;
            const SpriteOutline own{
                {low, high},
                {-low.x - low.y, high.x - low.y, high.y - low.x, high.x + high.y},
                texel};
            const SpriteOutline so_far = outline.value_or(own);
            outline = {{glm::min(glm::vec2{so_far.box}, low),
                        glm::max(glm::vec2{so_far.box.z, so_far.box.w}, high)},
                       glm::max(so_far.diagonals, own.diagonals),
                       texel};
        }
    }
    return outline.value_or(SpriteOutline{.texel = texel});
}

} // namespace mote
