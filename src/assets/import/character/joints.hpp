#pragma once

#include "assets/import/character/rig.hpp"
#include "assets/import/mesh/skins.hpp"

namespace mote {

/// The joints that move one vertex, the strongest first.
struct Influences {
    glm::u16vec4 joints{0};
    glm::vec4 weights{0};
};

/// Gathers the joints that a scene's vertices use. Meshes that are bound alike share them.
class JointCollector {
public:
    JointCollector(const Rig& rig, const Skins& skins, std::vector<Joint>& joints,
                   Omissions& omitted)
        : rig_(rig), skins_(skins), joints_(joints), omitted_(omitted) {}

    /// Returns the influences on each vertex of a mesh at the node of `bone`. An unweighted vertex
    /// follows that bone.
    [[nodiscard]] Result<std::vector<Influences>> bind(const aiMesh& mesh, std::uint32_t bone);

private:
    /// Returns a joint for each of the mesh's bones, or none at all if one cannot be found.
    std::vector<Joint> skin_of(const aiMesh& mesh, const aiNode& node);
    std::size_t find_or_add(const Joint& joint);

    const Rig& rig_;
    const Skins& skins_;
    std::vector<Joint>& joints_;
    Omissions& omitted_;
};

} // namespace mote
