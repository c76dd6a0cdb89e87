#pragma once

#include "effect/analysis/warnings.hpp"

namespace mote {

/// Finds the settings of a renderer's material that will not show. Each address has only its key.
[[nodiscard]] std::vector<Warning> material_warnings(const Module& renderer, const Effect& effect);

} // namespace mote
