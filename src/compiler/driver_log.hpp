#pragma once

#include "core/result.hpp"
#include "effect/model/effect.hpp"

#include <string_view>

namespace mote {

/// Returns the errors in a driver's log that are in the effect's module files, each with its file
/// and line.
[[nodiscard]] Diagnostics errors_in_module_files(std::string_view log, const Effect& effect);

} // namespace mote
