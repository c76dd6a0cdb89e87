#pragma once

#include "gpu/resource.hpp"

#include <span>

namespace mote::gpu {

class Texture {
public:
    Texture() = default;
    /// Throws DeviceError if the driver cannot allocate it.
    Texture(Device& device, const TextureDescriptor& descriptor);
    Texture(Device& device, PixelFormat pixel, glm::ivec2 size)
        : Texture(device, TextureDescriptor{pixel, size}) {}
    /// An array with a layer for each frame. They must satisfy `is_block_compressed`.
    Texture(Device& device, const Frames& compressed);

    [[nodiscard]] TextureHandle handle() const { return resource_.handle(); }
    [[nodiscard]] Device& device() const { return resource_.device(); }
    [[nodiscard]] glm::ivec2 size() const { return descriptor_.size; }
    [[nodiscard]] const TextureDescriptor& descriptor() const { return descriptor_; }
    void transfer_to(Device& other) { resource_.transfer_to(other); }

    /// Fills the texture row by row from v = 0, and regenerates its mipmaps.
    void write(std::span<const glm::vec4> pixels) const;
    /// Fills a texture that is not an array with its stored bytes, in order with other commands.
    void write_bytes(std::vector<std::byte> bytes) const;
    /// The source must be a non-array texture of the same format.
    void copy_from(const Texture& source, const Rect& region) const;
    /// Returns the stored values of a non-array texture, top row first. This waits for the GPU.
    [[nodiscard]] Image read() const;

    /// Shaders only sample textures, so their uses need an order but no barrier.
    [[nodiscard]] ResourceUse use(Access access) const {
        return {resource_.state(), BufferUsage::Update, access};
    }
    [[nodiscard]] ResourceUse use_as_attachment() const {
        return {resource_.state(), BufferUsage::Attachment, Access::Write};
    }

private:
    Resource<TextureHandle> resource_;
    TextureDescriptor descriptor_;
};

/// Replaces a scratch texture with a larger one if `size` does not fit in it. Returns whether it
/// did.
bool reserve(Texture& scratch, Device& device, PixelFormat pixel, glm::ivec2 size);

} // namespace mote::gpu
