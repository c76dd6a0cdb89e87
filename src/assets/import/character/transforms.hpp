#pragma once

#include "geometry/character.hpp"

#include <assimp/scene.h>

namespace mote {

[[nodiscard]] inline glm::vec3 to_glm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

[[nodiscard]] inline glm::quat to_glm(const aiQuaternion& rotation) {
    return glm::normalize(glm::quat{rotation.w, rotation.x, rotation.y, rotation.z});
}

[[nodiscard]] inline glm::mat4 to_glm(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2,
            m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

/// A mirrored node gets three negative scales. Any shear is lost.
[[nodiscard]] inline LocalTransform local_transform(const aiNode& node) {
    aiVector3D scale;
    aiQuaternion rotation;
    aiVector3D position;
    node.mTransformation.Decompose(scale, rotation, position);
    return {to_glm(position), to_glm(rotation), to_glm(scale)};
}

/// Equals the product of the matrices, provided that `outer` scales uniformly or `inner` does not
/// rotate.
[[nodiscard]] inline LocalTransform combined(const LocalTransform& outer,
                                             const LocalTransform& inner) {
    return {outer.position + outer.rotation * (outer.scale * inner.position),
            outer.rotation * inner.rotation, outer.scale * inner.scale};
}

} // namespace mote
