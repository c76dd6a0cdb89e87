#pragma once

#include "render/canvas.hpp"

namespace mote {

/// A host's depth buffer, and what its values mean.
struct HostDepth {
    GLuint texture = 0;
    glm::mat4 window_to_camera{1}; ///< From a clip x and y and a stored depth.
};

/// Carries pictures between a canvas and a host's framebuffer. Effects are drawn over a copy of the
/// host's picture, so that every blend, and distortion, acts on it exactly as on the editor's
/// stage.
class HostFrame {
public:
    explicit HostFrame(gl::Device& device);

    /// The canvas is of the window's size. Depth comes first, because it spoils the colour.
    void take_depth(const HostDepth& depth, const gl::Window& window, const Canvas& canvas) const;
    void take_light(const gl::Window& window, const Canvas& canvas) const;

    void put_light(const Canvas& canvas, const gl::Window& window) const;
    void put(const gl::Texture& picture, const gl::Window& window) const;

private:
    gl::Device& device_;
    const gl::Program& take_depth_;
    const gl::Program& put_;
    gl::Object sampler_; ///< So that the host's own filter and comparison do not matter.
};

} // namespace mote
