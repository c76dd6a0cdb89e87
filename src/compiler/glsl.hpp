#pragma once

#include "core/shader_source.hpp"

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

namespace mote {

/// Generated GLSL, by the name that follows "generated/" in an #include.
using Chunks = std::map<std::string, std::string, std::less<>>;

/// Joins passes under shaders/passes with all that they include, each file once.
/// `flags` are macros to define first, with spaces between.
[[nodiscard]] ProgramSource assemble(std::initializer_list<std::string_view> passes,
                                     const Chunks& chunks = {}, std::string_view flags = {});

} // namespace mote
