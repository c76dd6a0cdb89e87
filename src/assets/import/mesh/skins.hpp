#pragma once

#include "assets/import/mesh/summary.hpp"

#include <assimp/scene.h>

#include <optional>

namespace mote {

/// Returns FBX's offset of a mesh from its node. Assimp turns it into a chain of nodes above that
/// node.
[[nodiscard]] aiMatrix4x4 geometric_transform(const aiNode& node);

/// Poses skinned vertices by their joints, as those stand when no animation plays.
class Skins {
public:
    /// `unit` is the file's unit in metres. The scene has already been scaled by it.
    Skins(const aiScene& scene, const MeshSummary& summary, float unit);

    /// Returns the transform of each vertex of a mesh that has bones. An unweighted vertex gets
    /// `node_transform`. Returns nothing if a joint is missing, or shares its name with another
    /// node.
    [[nodiscard]] std::optional<std::vector<aiMatrix4x4>>
    transforms_of(const aiMesh& mesh, const aiNode& node, const aiMatrix4x4& node_transform) const;
    /// Returns the inverse bind matrix of one joint of the mesh at `node`, or nothing as above.
    [[nodiscard]] std::optional<aiMatrix4x4> inverse_bind(const aiBone& bone,
                                                          const aiNode& node) const;

private:
    void add_node(const aiNode& node, aiMatrix4x4 transform);

    const MeshSummary& summary_;
    float unit_;
    /// Each node's transform to scene space, by name.
    std::multimap<std::string, aiMatrix4x4> nodes_;
};

} // namespace mote
