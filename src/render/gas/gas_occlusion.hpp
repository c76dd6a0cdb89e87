#pragma once

#include "gpu/pass.hpp"

namespace mote {

/// Where on the screen an effect's gases block light, and at what depth. Blended particles are
/// drawn after a gas, and dim themselves by this. See shaders/lib/render/gas_occlusion.glsl.
class GasOcclusion {
public:
    explicit GasOcclusion(gpu::Device& device)
        : target_(device, gpu::PixelFormat::Float, {1, 1}),
          blend_(device.features().float32_blending ? gpu::Blend::Add : gpu::Blend::Replace) {}

    void begin_frame(glm::ivec2 screen_size) {
        target_.resize((screen_size + 1) / 2);
        target_.clear(glm::vec4{0});
    }
    [[nodiscard]] const gpu::RenderTarget& target() const { return target_; }
    /// Half floats could not hold the moments, so without float blending the last gas wins.
    [[nodiscard]] gpu::Blend blend() const { return blend_; }
    gpu::Pass& bind(gpu::Pass& pass) const {
        return pass.reads("gas_occlusion", target_.texture());
    }

private:
    gpu::RenderTarget target_;
    gpu::Blend blend_;
};

} // namespace mote
