#pragma once

#include <glm/mat3x3.hpp>

namespace mote {

/// `rotation` is Euler angles in degrees, applied about X, then Y, then Z.
[[nodiscard]] glm::dmat3 rotation_matrix(const glm::dvec3& rotation);

/// The inverse of `rotation_matrix`.
[[nodiscard]] glm::dvec3 euler_angles_of(const glm::dmat3& orientation);

/// Returns a rotation that maps +Y to `direction`.
[[nodiscard]] glm::dmat3 rotation_toward(const glm::dvec3& direction);

} // namespace mote
