#pragma once

#include "effect/model/effect.hpp"

#include <optional>

namespace mote {

/// Returns the colour of which every particle's colour is a multiple, or nothing if the emitter's
/// particles can differ in more than brightness.
[[nodiscard]] std::optional<glm::dvec3> single_hue(const Emitter& emitter,
                                                   std::span<const Module> effect_modules);

} // namespace mote
