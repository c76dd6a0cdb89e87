#pragma once

#include "gl/pass.hpp"

#include <vector>

namespace mote {

/// Blurs a picture at many widths at once, keeping its total light.
class Bloom {
public:
    Bloom(gl::Device& device, glm::ivec2 size);

    /// The blur, at a quarter of the picture's size. It lasts until the next call.
    [[nodiscard]] const gl::Texture& blur(const gl::Texture& light) const;

private:
    const gl::Program& program_;
    std::vector<gl::Target> levels_;
};

} // namespace mote
