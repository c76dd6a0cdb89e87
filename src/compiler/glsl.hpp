#pragma once

#include "core/shader_source.hpp"

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

namespace mote {

/// Generated GLSL, by the name that follows "generated/" in an #include.
using GeneratedCode = std::map<std::string, std::string, std::less<>>;

/// The stages of one program, as paths under shaders/passes.
using ShaderPaths = std::vector<std::string_view>;

/// For a device that has no geometry shaders, each is appended to the vertex shader before it.
/// shaders/lib/expansion/corners.glsl describes how that works.
enum class GeometryStage { Separate, InVertexShader };

/// Assembles passes under shaders/passes with everything that they include, each file once. `flags`
/// is a space-separated list of macros to define, each as NAME or NAME=VALUE.
[[nodiscard]] ProgramSource assemble(const ShaderPaths& passes,
                                     const GeneratedCode& generated_code = {},
                                     std::string_view flags = {},
                                     GeometryStage geometry = GeometryStage::Separate);

} // namespace mote
