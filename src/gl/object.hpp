#pragma once

#include "gl/device.hpp"

#include <cstddef>

namespace mote::gl {

/// Owns one OpenGL name, and its share of the device's memory count.
class Object {
public:
    enum class Kind { Buffer, Texture, Framebuffer, Shader, Program, Query, Sampler };

    Object() = default;
    /// `target` is a texture's or query's target, or a shader's stage.
    Object(Device& device, Kind kind, GLenum target = GL_NONE);
    Object(Object&& other) noexcept { swap(other); }
    Object& operator=(Object&& other) noexcept {
        swap(other);
        return *this;
    }
    ~Object();

    [[nodiscard]] GLuint name() const { return name_; }
    [[nodiscard]] Device& device() const { return *device_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// Call straight after giving the object storage. Throws DeviceError if that failed.
    void confirm_storage(std::size_t bytes);

private:
    void swap(Object& other) noexcept;

    Device* device_ = nullptr;
    Kind kind_ = Kind::Buffer;
    GLuint name_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace mote::gl
