#pragma once

#include "geometry/character.hpp"

namespace mote {

/// A character at one moment.
struct CharacterPose {
    std::vector<glm::mat4> bones; ///< From each bone's space to the character's.
    std::vector<float> morph_weights;
};

[[nodiscard]] glm::mat4 to_matrix(const LocalTransform& transform);

/// Returns the pose at a time in a clip, which holds its ends. Without a clip it is the rest pose.
[[nodiscard]] CharacterPose pose_of(const Character& character, const Clip* clip = nullptr,
                                    float seconds = 0);

/// Returns each joint's transform from the bind pose to `pose`.
[[nodiscard]] std::vector<glm::mat4> skin_matrices(const Character& character,
                                                   const CharacterPose& pose);

/// Returns each vertex's position after morphing and linear blend skinning.
[[nodiscard]] std::vector<glm::vec3> posed_positions(const Character& character,
                                                     const CharacterPose& pose);
/// Returns the triangles of those positions. Some may have no area.
[[nodiscard]] std::vector<Triangle> posed_triangles(const Character& character,
                                                    const CharacterPose& pose);

} // namespace mote
