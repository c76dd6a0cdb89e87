#pragma once

#include "render/frame_targets.hpp"

namespace mote {

/// The rectangle that a host is drawing to.
struct HostTarget {
    gpu::Viewport viewport;
    glm::bvec2 flips{false}; ///< The axes that the host's projection reverses.
    float pre_exposure = 1;  ///< The target holds light times this.
};

/// A host's depth buffer, and what its values mean.
struct HostDepth {
    gpu::TextureHandle texture{};
    glm::mat4 window_to_camera{1}; ///< Transforms a clip-space x and y and a stored depth.
};

/// Copies images between FrameTargets and a host's target. Effects are drawn over a copy of
/// the host's image, so that every blend mode and distortion behaves exactly as in the editor.
class HostFrame {
public:
    explicit HostFrame(gpu::Device& device);

    /// The targets must have the viewport's size. Import the depth first, because that overwrites
    /// the colour.
    void import_depth(const HostDepth& depth, const HostTarget& host, const View& view,
                      const FrameTargets& targets) const;
    void import_color(const HostTarget& host, const FrameTargets& targets) const;
    /// Set `decodes_srgb` if the image is sRGB already, and the target would encode it again.
    void export_color(const gpu::RenderTarget& image, const HostTarget& host,
                      bool decodes_srgb = false) const;

private:
    const gpu::Program& import_depth_;
    const gpu::Program* import_color_; ///< Null on a device that has blits.
    const gpu::Program& blit_;
    const gpu::Program* blit_decoded_; ///< Null there too, because no target encodes.
};

} // namespace mote
