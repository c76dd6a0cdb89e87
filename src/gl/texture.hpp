#pragma once

#include "core/image.hpp"
#include "gl/object.hpp"

#include <span>

namespace mote::gl {

/// The precision of each of four channels, or one float of depth.
enum class Pixel { Byte, Half, Float, Depth };

/// A 2D texture that is filtered linearly and clamps at its edges.
class Texture {
public:
    Texture() = default;
    /// Throws DeviceError if the driver cannot hold it.
    /// With `layers`, it is an array of that many, with mipmaps.
    Texture(Device& device, Pixel pixel, glm::ivec2 size, int layers = 0);

    [[nodiscard]] GLuint name() const { return object_.name(); }
    [[nodiscard]] Device& device() const { return object_.device(); }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

    /// Fills it row by row from v = 0, and remakes its mipmaps.
    void write(std::span<const glm::vec4> pixels) const;
    /// Has it tile, instead of clamping.
    void repeat() const;
    /// From a plain one of the same size and precision.
    void copy_from(const Texture& source) const;
    /// The values of a plain one as they are stored, top row first. Waits for the GPU.
    [[nodiscard]] Image read() const;

private:
    Object object_;
    glm::ivec2 size_{0};
    int layers_ = 0;
};

/// A part of a framebuffer, which may be a host's.
struct Window {
    GLuint framebuffer = 0;
    glm::ivec2 origin{0};
    glm::ivec2 size{0};
};

/// A texture that can be drawn into.
class Target {
public:
    Target(Device& device, Pixel pixel, glm::ivec2 size);

    [[nodiscard]] const Texture& texture() const { return texture_; }
    [[nodiscard]] glm::ivec2 size() const { return texture_.size(); }

    /// With its depth, which must have been cleared, or without.
    [[nodiscard]] Window window(bool with_depth) const {
        return {(with_depth ? framebuffer_with_depth_ : framebuffer_).name(), {0, 0}, size()};
    }
    /// To the furthest. The first call makes room for it.
    void clear_depth() const;
    [[nodiscard]] const Texture& depth() const { return depth_; }
    void clear(const glm::vec4& color) const;
    [[nodiscard]] Image read() const { return texture_.read(); }

private:
    Texture texture_;
    Object framebuffer_;
    // Apart, so that the depth can be read while only the colour is drawn into.
    mutable Texture depth_;
    mutable Object framebuffer_with_depth_;
};

} // namespace mote::gl
