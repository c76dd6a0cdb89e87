#pragma once

#include <glm/mat3x3.hpp>

namespace mote {

/// Degrees about X, then Y, then Z.
[[nodiscard]] glm::dmat3 turn_of(const glm::dvec3& rotation);

/// One that takes +Y along a direction.
[[nodiscard]] glm::dmat3 turn_toward(const glm::dvec3& direction);

} // namespace mote
