#pragma once

#include "render/batch.hpp"

namespace mote {

/// Finds where a crowd lies so thick that a tap or two can stand for a particle, and afterward
/// spreads those taps. shaders/lib/draw/thickness.glsl says how.
class Thickness {
public:
    explicit Thickness(gl::Device& device);

    static void prepare(const Batch& batch);
    void judge(const Batch& batch, const Shot& shot);
    /// Supplies the splat pass.
    gl::Pass& bind(gl::Pass& pass, const Canvas& canvas) const;
    /// Into the canvas's sums.
    void spread(const Canvas& canvas, bool one_hue) const;

    /// The dispatch of the splatting pass.
    [[nodiscard]] const gl::Buffer& groups() const { return groups_; }

private:
    gl::Device& device_;
    gl::Buffer groups_;
    const gl::Program& judging_;
    const gl::Program& spreading_;
    const gl::Program& spreading_one_hue_;
    gl::Buffer sampled_;
    gl::Buffer thickness_;
    glm::uvec2 tiles_{0};
};

} // namespace mote
