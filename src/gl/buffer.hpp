#pragma once

#include "gl/object.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace mote::gl {

/// What one element of a buffer is, when a shader sees it as a texture or an image.
enum class Texel { Uint, Uvec2, Uvec3, Uvec4, Ivec4 };

/// GPU memory that starts as zeros. Its contents are not part of its C++ constness.
class Buffer {
public:
    Buffer() = default;
    enum class Contents { Zeros, Unspecified };

    /// Holds at least one texel. Throws DeviceError if the driver cannot.
    Buffer(Device& device, Texel texel, std::size_t count, Contents contents = Contents::Zeros);

    template <class T>
    Buffer(Device& device, Texel texel, const std::vector<T>& contents)
        : Buffer(device, texel, contents.size() * sizeof(T) / texel_bytes(texel)) {
        write(contents);
    }

    [[nodiscard]] GLuint name() const { return storage_.name(); }
    [[nodiscard]] GLuint texture() const { return texture_.name(); }
    [[nodiscard]] GLenum format() const;
    [[nodiscard]] std::size_t bytes() const { return storage_.bytes(); }
    [[nodiscard]] std::size_t count() const { return bytes() / texel_bytes(texel_); }

    /// `first` counts in Ts, here and in `read`.
    template <class T>
    void write(const std::vector<T>& values, std::size_t first = 0) const {
        write_bytes(std::as_bytes(std::span{values}), first * sizeof(T));
    }

    /// Waits for the GPU.
    template <class T>
    [[nodiscard]] std::vector<T> read(std::size_t first, std::size_t count) const {
        std::vector<T> values(count);
        read_bytes(std::as_writable_bytes(std::span{values}), first * sizeof(T));
        return values;
    }

    void clear() const { clear(count()); }
    /// Only the first so many texels.
    void clear(std::size_t texels) const;
    [[nodiscard]] Buffer copy() const;
    void copy_from(const Buffer& source, std::size_t source_offset, std::size_t offset,
                   std::size_t bytes) const;

    /// Tells the device's barriers of a coming use.
    void declare(Route route, Access access) const;

private:
    static std::size_t texel_bytes(Texel texel);
    /// Readies the buffer for an upload, clear, copy or read-back.
    Device& before_update(Access access) const;
    void write_bytes(std::span<const std::byte> bytes, std::size_t offset) const;
    void read_bytes(std::span<std::byte> bytes, std::size_t offset) const;

    Object storage_;
    Object texture_;
    Texel texel_ = Texel::Uint;
    mutable Barriers::History history_;
};

/// Replaces a scratch buffer with a larger one if it holds fewer than `count` texels. A new one
/// holds garbage.
void reserve(Buffer& scratch, Device& device, Texel texel, std::size_t count);
/// The same for one that shaders reach as a storage block, which a driver may hold to less.
void reserve_block(Buffer& scratch, Device& device, Texel texel, std::size_t count);

} // namespace mote::gl
