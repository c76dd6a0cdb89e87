#pragma once

#include "gl/pass.hpp"
#include "render/bloom.hpp"
#include "render/view.hpp"

#include <optional>

namespace mote {

enum class Backdrop { Black, Sky, SkyAndGrid };

/// Where a frame's light gathers, and how it becomes a picture.
class Canvas {
public:
    /// Throws gl::DeviceError if the GPU cannot hold it.
    Canvas(gl::Device& device, glm::ivec2 size);

    [[nodiscard]] glm::ivec2 size() const { return light_.size(); }

    void begin(const View& view, Backdrop backdrop) const;

    /// Linear light. Full floats, because half floats stop adding under a thick glow.
    [[nodiscard]] const gl::Target& light() const { return light_; }
    /// The fixed-point sums that particles are splatted into.
    [[nodiscard]] const gl::Buffer& splat_sums() const { return splat_sums_; }
    /// Moves what has been splatted into `light`. With a `hue`, the sums are of brightness alone.
    void resolve_splats(const std::optional<glm::vec3>& hue) const;

    /// The light with bloom and tone mapping, in sRGB.
    const gl::Target& develop() const;

private:
    gl::Target light_;
    gl::Buffer splat_sums_;
    Bloom bloom_;
    gl::Target picture_;
    const gl::Program& stage_;
    const gl::Program& resolve_;
    const gl::Program& resolve_one_hue_;
    const gl::Program& tone_map_;
};

} // namespace mote
