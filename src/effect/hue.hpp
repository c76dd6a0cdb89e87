#pragma once

#include "effect/effect.hpp"

#include <optional>

namespace mote {

/// The colour of which every particle's light is a multiple. There
/// is none if the emitter's particles can differ in more than brightness.
[[nodiscard]] std::optional<glm::dvec3> single_hue(const Emitter& emitter,
                                                   std::span<const Module> effect_modules);

} // namespace mote
