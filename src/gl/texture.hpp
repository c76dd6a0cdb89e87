#pragma once

#include "core/image.hpp"
#include "gl/object.hpp"

#include <span>

namespace mote::gl {

enum class Pixel { Byte, Half, Float }; ///< The precision of each of four channels.

/// A 2D texture that is filtered linearly and clamps at its edges.
class Texture {
public:
    enum class Mipmaps { None, All };

    Texture() = default;
    /// Throws DeviceError if the driver cannot hold it.
    Texture(Device& device, Pixel pixel, glm::ivec2 size, Mipmaps mipmaps = Mipmaps::None);

    [[nodiscard]] GLuint name() const { return object_.name(); }
    [[nodiscard]] Device& device() const { return object_.device(); }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

    /// Fills it row by row from v = 0, and remakes its mipmaps.
    void write(std::span<const glm::vec4> pixels) const;

private:
    Object object_;
    glm::ivec2 size_{0};
    Mipmaps mipmaps_ = Mipmaps::None;
};

/// A texture that can be drawn into.
class Target {
public:
    Target(Device& device, Pixel pixel, glm::ivec2 size);

    [[nodiscard]] const Texture& texture() const { return texture_; }
    [[nodiscard]] glm::ivec2 size() const { return texture_.size(); }

    void bind() const;
    void clear_to_black() const;
    /// The values as they are stored, top row first. Waits for the GPU.
    [[nodiscard]] Image read() const;

private:
    Texture texture_;
    Object framebuffer_;
};

} // namespace mote::gl
