#pragma once

#include "callbacks/baked_programs.hpp"

namespace mote::spirv {

/// The block that loose uniforms are gathered in.
inline constexpr const char* pass_uniforms_block = "PassUniforms";

/// Numbers the resources of a program's shaders from zero, alike in each, and describes them.
[[nodiscard]] callbacks::SpirvProgram
assign_bindings(std::vector<std::vector<std::uint32_t>> shaders);

/// Returns a description of each of WebGPU's default limits that the program exceeds.
[[nodiscard]] std::vector<std::string> exceeded_limits(const callbacks::SpirvProgram& program);

} // namespace mote::spirv
