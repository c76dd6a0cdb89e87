#pragma once

#include "core/result.hpp"
#include "effect/model/module.hpp"

#include <string_view>

namespace mote {

// Each of these reads the JSON in the comment at the top of a file.

[[nodiscard]] Result<ModuleType> parse_module_type(std::string_view source);
/// The result refers to `source`.
[[nodiscard]] Result<Group> parse_group(std::string_view source);

} // namespace mote
