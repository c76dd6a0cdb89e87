#pragma once

#include "gpu/resource.hpp"

#include <bit>
#include <cstddef>
#include <span>
#include <vector>

namespace mote::gpu {

/// GPU memory, which is zeroed by default. C++ constness does not cover its contents.
class Buffer {
public:
    Buffer() = default;
    /// A uniform block starts as zeros, and no shader can write it.
    enum class Contents { Zeros, Unspecified, UniformBlock };

    /// Allocates at least one texel. Throws DeviceError if the driver cannot.
    Buffer(Device& device, Texel texel, std::uint64_t count, Contents contents = Contents::Zeros);

    template <class T>
    Buffer(Device& device, Texel texel, const std::vector<T>& contents)
        : Buffer(device, texel, contents.size() * sizeof(T) / texel_bytes(texel)) {
        write(contents);
    }

    [[nodiscard]] BufferHandle handle() const { return storage_.handle(); }
    [[nodiscard]] Texel texel() const { return texel_; }
    [[nodiscard]] static std::size_t texel_bytes(Texel texel);
    [[nodiscard]] std::size_t bytes() const { return count_ * texel_bytes(texel_); }
    /// With the padding that lets a shader clear it.
    [[nodiscard]] std::size_t allocated_bytes() const;
    [[nodiscard]] std::size_t count() const { return count_; }
    void transfer_to(Device& other) { storage_.transfer_to(other); }

    /// `first` is in units of T, here and in `read`.
    template <class T>
    void write(const std::vector<T>& values, std::size_t first = 0) const {
        write_bytes(std::as_bytes(std::span{values}), first * sizeof(T));
    }

    void write_bytes(std::span<const std::byte> bytes, std::size_t offset) const;
    /// This waits for the GPU.
    template <class T>
    [[nodiscard]] std::vector<T> read(std::size_t first, std::size_t count) const {
        std::vector<T> values(count);
        read_bytes(std::as_writable_bytes(std::span{values}), first * sizeof(T));
        return values;
    }

    void clear() const { clear(count()); }
    /// Clears the first `texels` texels, and up to 12 bytes more. The buffer must fit a storage
    /// block.
    void clear(std::size_t texels) const;
    [[nodiscard]] Buffer copy() const;
    void copy_from(const Buffer& source, std::size_t source_offset, std::size_t offset,
                   std::size_t bytes) const;

    [[nodiscard]] ResourceUse use(BufferUsage usage, Access access) const {
        return {storage_.state(), usage, access};
    }

private:
    void read_bytes(std::span<std::byte> bytes, std::size_t offset) const;

    Resource<BufferHandle> storage_;
    Texel texel_ = Texel::Uint;
    std::size_t count_ = 0;
};

/// Replaces a scratch buffer with a larger one if it has fewer than `count` texels. The new buffer
/// is uninitialized.
void reserve(Buffer& scratch, Device& device, Texel texel, std::size_t count);
/// Like `reserve`, for a storage block, on which a driver may have a lower size limit.
void reserve_block(Buffer& scratch, Device& device, Texel texel, std::size_t count);

} // namespace mote::gpu
