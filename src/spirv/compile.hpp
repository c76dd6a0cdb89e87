#pragma once

#include "callbacks/baked_programs.hpp"

namespace mote::spirv {

/// Compiles a program that has no geometry shader. Its loose uniforms become one block. Results are
/// cached, and any thread may call this. Throws gpu::CompileError, with glslang's log.
[[nodiscard]] callbacks::SharedSpirv compile(const ProgramSource& source);

} // namespace mote::spirv
