#pragma once

#include "core/result.hpp"
#include "effect/module.hpp"

#include <string_view>

namespace mote {

/// Reads the JSON in the comment that opens a module's file. The result refers to `source`.
[[nodiscard]] Result<ModuleType> parse_module_type(std::string_view source);

} // namespace mote
