#pragma once

#include "gpu/buffer.hpp"
#include "gpu/texture.hpp"

#include <variant>

namespace mote::gpu {

/// An array of uvec4 that only the CPU writes: an UPLOADED_BUFFER of shaders/lib/buffers.glsl. On a
/// device without buffer textures it is a 2D texture, which spares a storage buffer binding.
class UploadedBuffer {
public:
    explicit UploadedBuffer(Device& device) : device_(&device) { allocate(1); }
    /// For contents that never change.
    template <class T>
    UploadedBuffer(Device& device, const std::vector<T>& values) : device_(&device) {
        allocate(values.size() * sizeof(T) / texel_bytes);
        write(std::as_bytes(std::span{values}), 0);
    }

    /// Sets the values from index `first` on, and leaves the others unspecified. It uploads them
    /// only if they have changed.
    template <class T>
    void set(const std::vector<T>& values, std::size_t first = 0) {
        static_assert(sizeof(T) % texel_bytes == 0);
        set_texels(std::as_bytes(std::span{values}), first * sizeof(T) / texel_bytes);
    }

    [[nodiscard]] const std::variant<Buffer, Texture>& storage() const { return storage_; }
    void transfer_to(Device& other) {
        device_ = &other;
        std::visit([&](auto& storage) { storage.transfer_to(other); }, storage_);
    }

private:
    static constexpr std::size_t texel_bytes = sizeof(glm::uvec4);

    void allocate(std::size_t texels);
    void write(std::span<const std::byte> bytes, std::size_t first_texel) const;
    void set_texels(std::span<const std::byte> bytes, std::size_t first_texel);

    Device* device_;
    std::variant<Buffer, Texture> storage_;
    std::size_t capacity_ = 0;
    // What `set` last uploaded.
    std::vector<std::byte> bytes_;
    std::size_t first_texel_ = 0;
};

} // namespace mote::gpu
