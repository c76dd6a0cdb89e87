#pragma once

#include "core/shader_source.hpp"
#include "gpu/descriptors.hpp"

#include <glad/gl.h>

namespace mote::gl {

// The limits for one program, which are what OpenGL guarantees and what HostState saves.
inline constexpr GLuint max_blocks = 8;
inline constexpr GLuint max_samplers = 16;
inline constexpr GLuint max_images = 8;

/// Returns a new program. Throws gpu::CompileError, with the driver's log, on failure.
[[nodiscard]] GLuint link_program(const GladGLContext& gl, const ProgramSource& source,
                                  bool keeps_binary);

/// Returns the driver's binary of a linked program, after its format, or nothing if it has none.
[[nodiscard]] std::string program_binary(const GladGLContext& gl, GLuint program);
/// Returns a new program from the result of `program_binary`, or 0 if the driver refuses it.
[[nodiscard]] GLuint load_program_binary(const GladGLContext& gl, std::string_view binary);

/// Gives each active block, sampler and image of a linked program its own binding or unit.
[[nodiscard]] gpu::ProgramInputs assign_bindings(const GladGLContext& gl, GLuint program);

} // namespace mote::gl
