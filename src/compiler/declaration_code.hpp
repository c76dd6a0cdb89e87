#pragma once

#include "effect/module.hpp"

#include <string>

namespace mote {

/// Lines of the user's nth module file are numbered from (n + 1) × this, so that a driver's log
/// tells which file a fault is in, whatever its format.
inline constexpr int module_line_stride = 100000;

[[nodiscard]] std::string upper_case(std::string_view name);

/// The struct that holds a module type's values.
[[nodiscard]] std::string struct_name(const ModuleType& type);
/// An expression for that struct, all zeros.
[[nodiscard]] std::string blank_values(const ModuleType& type);

/// The struct, and the module's code. `file_number` is used only for a module of the user's.
[[nodiscard]] std::string declaration_code(const ModuleType& type, int file_number);
[[nodiscard]] std::string declaration_code(const Group& group);

} // namespace mote
