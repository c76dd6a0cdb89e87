#pragma once

#include "core/result.hpp"
#include "effect/effect.hpp"

#include <string_view>

namespace mote {

/// The faults in a driver's log that lie in the effect's module files, each with its file and line.
[[nodiscard]] Diagnostics faults_in_module_files(std::string_view log, const Effect& effect);

} // namespace mote
