#pragma once

#include "core/image.hpp"

namespace mote {

/// The smallest octagon, with sides along the axes and the diagonals, around the visible texels of
/// all of a texture's frames. shaders/lib/render/trimming.glsl describes its members.
struct SpriteOutline {
    glm::vec4 box{0};
    glm::vec4 diagonals{0};
    glm::vec2 texel{0};
};

/// Which channels of a texel can make it visible.
enum class VisibleChannels { All, Color };

[[nodiscard]] SpriteOutline fit_outline(const Frames& frames, VisibleChannels channels);

} // namespace mote
