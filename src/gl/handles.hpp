#pragma once

#include "gpu/descriptors.hpp"

#include <glad/gl.h>

// A handle holds the object's OpenGL name. A buffer's also holds that of its buffer texture.
namespace mote::gl {

template <class Handle>
[[nodiscard]] GLuint name_of(Handle handle) {
    return static_cast<GLuint>(handle);
}

[[nodiscard]] inline GLuint texture_of(gpu::BufferHandle buffer) {
    return static_cast<GLuint>(static_cast<std::uint64_t>(buffer) >> 32U);
}

[[nodiscard]] inline gpu::BufferHandle buffer_handle(GLuint buffer, GLuint texture) {
    return gpu::BufferHandle{std::uint64_t{texture} << 32U | buffer};
}

} // namespace mote::gl
