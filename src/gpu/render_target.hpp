#pragma once

#include "gpu/texture.hpp"

#include <optional>

namespace mote::gpu {

/// A texture that can be drawn into.
class RenderTarget {
public:
    RenderTarget(Device& device, PixelFormat pixel, glm::ivec2 size);

    /// The textures only ever grow, so after a resize the image may be just their lower left
    /// corner. Its contents are then unspecified.
    void resize(glm::ivec2 size);

    [[nodiscard]] const Texture& texture() const { return texture_; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

    /// `with_depth` needs an earlier call of `clear_depth`.
    [[nodiscard]] Attachments attachments(bool with_depth) const {
        return {texture_.handle(), with_depth ? depth_.handle() : TextureHandle{}, size_};
    }
    /// Clears the depth to the far plane. The first call allocates the depth texture.
    void clear_depth(DepthOrder order = DepthOrder::Forward) const;
    [[nodiscard]] const Texture& depth() const { return depth_; }
    [[nodiscard]] DepthOrder depth_order() const { return depth_order_; }
    void clear(const glm::vec4& color, const std::optional<Rect>& region = {}) const;
    /// Copies a rectangle of the host's that has the same size.
    void copy_from(const Viewport& source, glm::bvec2 flips) const;
    /// Returns the whole texture. This waits for the GPU.
    [[nodiscard]] Image read() const { return texture_.read(); }

private:
    Device* device_;
    PixelFormat pixel_;
    glm::ivec2 size_{0};
    Texture texture_;
    mutable Texture depth_;
    mutable DepthOrder depth_order_ = DepthOrder::Forward;
};

} // namespace mote::gpu
