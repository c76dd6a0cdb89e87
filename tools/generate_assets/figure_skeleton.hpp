#pragma once

#include "geometry/character.hpp"

/// The built-in figure. It faces +Z, and its left is +X. Its tables are in millimetres, degrees
/// and milliseconds.
namespace mote::figure {

inline constexpr float millimetre = 0.001F;
inline constexpr glm::vec3 x_axis{1, 0, 0};
inline constexpr glm::vec3 y_axis{0, 1, 0};
inline constexpr glm::vec3 z_axis{0, 0, 1};

/// Tables describe the left side, and the right is its mirror image.
struct Side {
    std::string_view prefix;
    float sign = 1; ///< Of X.

    [[nodiscard]] std::string bone(std::string_view name) const {
        return std::string{prefix}.append(name);
    }
    [[nodiscard]] glm::vec3 mirror(const glm::vec3& left_vector) const {
        return {sign * left_vector.x, left_vector.y, left_vector.z};
    }
};

inline constexpr Side centre{"", 1};
inline constexpr Side left{"left_", 1};
inline constexpr Side right{"right_", -1};

/// A rigid transform, in metres.
struct Placement {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};

    [[nodiscard]] glm::vec3 operator*(const glm::vec3& point) const {
        return position + rotation * point;
    }
    [[nodiscard]] Placement operator*(const Placement& child) const {
        return {*this * child.position, rotation * child.rotation};
    }
    [[nodiscard]] Placement inverse() const {
        return {glm::conjugate(rotation) * -position, glm::conjugate(rotation)};
    }
};

[[nodiscard]] glm::quat turn(float degrees, const glm::vec3& axis);

/// Returns the rotation that maps +Y to `along`, and +Z as near to `front` as that allows.
[[nodiscard]] glm::quat aim(const glm::vec3& along, const glm::vec3& front);

/// Returns a character with the bones in their rest pose, and a joint for each at the same index.
[[nodiscard]] Character skeleton();

/// Throws if there is no such bone.
[[nodiscard]] std::uint32_t bone_index(const Character& character, std::string_view name);

/// Returns where a bone rests, in the character's space.
[[nodiscard]] Placement rest_placement(const Character& character, std::uint32_t bone);

} // namespace mote::figure
