#pragma once

#include "geometry/vector_field.hpp"

#include <string>

namespace mote {

/// Unreal is left-handed with Z up, and Unity is left-handed with Y up.
[[nodiscard]] inline glm::vec3 in_unreal_axes(const glm::vec3& v) {
    return {v.x, v.z, v.y};
}
[[nodiscard]] inline glm::vec3 in_unity_axes(const glm::vec3& v) {
    return {-v.x, v.y, v.z};
}

/// The box is written in centimetres, and the vectors keep their lengths.
[[nodiscard]] std::string encode_fga(const VectorField& field);
/// The file has no box. VFX Graph scales each vector by the size of the box that it is given, so
/// the vectors are divided by that.
[[nodiscard]] std::string encode_vf(const VectorField& field);

} // namespace mote
