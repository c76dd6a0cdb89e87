#include "assets/import/character/meshes.hpp"

#include "assets/import/character/limits.hpp"
#include "assets/import/character/morph_targets.hpp"
#include "assets/import/character/transforms.hpp"
#include "assets/import/mesh/scene_file.hpp"
#include "geometry/skinning.hpp"

#include <bit>
#include <cstring>
#include <span>

namespace mote {
namespace {

/// Orders values by their bytes, which is a strict order even with NaNs.
template <class T>
int compare_bytes(const T& a, const T& b) {
    using Bytes = std::array<char, sizeof(T)>;
    return std::memcmp(std::bit_cast<Bytes>(a).data(), std::bit_cast<Bytes>(b).data(), sizeof(T));
}

/// Gives the corners of a mesh one index wherever they are alike and morph alike. Assimp gives each
/// corner its own vertex, except in glTF.
class VertexIndexer {
public:
    VertexIndexer(const aiMesh& mesh, std::span<const Rig::Morph> morphs, Character& character)
        : mesh_(mesh), morphs_(morphs), character_(character), indices_(Order{&mesh}) {}

    /// `source` is the vertex's index in the mesh.
    std::uint32_t index_of(const SkinnedVertex& vertex, unsigned source) {
        const auto next = static_cast<std::uint32_t>(character_.vertices.size());
        const auto [found, is_new] = indices_.try_emplace({vertex, source}, next);
        if (is_new) {
            character_.vertices.push_back(vertex);
            add_deltas(source, next);
        }
        return found->second;
    }

    [[nodiscard]] std::size_t deltas() const { return deltas_; }

private:
    struct Corner {
        SkinnedVertex vertex;
        unsigned source;
    };
    struct Order {
        const aiMesh* mesh;

        bool operator()(const Corner& a, const Corner& b) const {
            int order = compare_bytes(a.vertex, b.vertex);
            const unsigned shapes = a.source == b.source ? 0 : mesh->mNumAnimMeshes;
            for (unsigned shape = 0; shape < shapes && order == 0; ++shape) {
                order = compare_bytes(morph_delta(*mesh, shape, a.source),
                                      morph_delta(*mesh, shape, b.source));
            }
            return order < 0;
        }
    };

    void add_deltas(unsigned source, std::uint32_t index) {
        for (const auto& [target, shape] : morphs_) {
            const auto delta = shape ? morph_delta(mesh_, *shape, source) : MorphTarget::Delta{};
            if (delta.position != glm::vec3{0} || delta.normal != glm::vec3{0}) {
                character_.morph_targets[target].deltas.push_back(
                    {index, delta.position, delta.normal});
                ++deltas_;
            }
        }
    }

    const aiMesh& mesh_;
    std::span<const Rig::Morph> morphs_;
    Character& character_;
    std::map<Corner, std::uint32_t, Order> indices_;
    std::size_t deltas_ = 0;
};

/// A corner without a normal gets its face's. A face without area is kept, as a pose may open it.
glm::vec3 corner_normal(const aiMesh& mesh, const aiFace& face, unsigned vertex) {
    glm::vec3 normal = mesh.HasNormals() ? to_glm(mesh.mNormals[vertex]) : glm::vec3{0};
    if (!std::isnormal(glm::length(normal))) {
        const auto corner = [&](unsigned i) { return to_glm(mesh.mVertices[face.mIndices[i]]); };
        normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    }
    // Adding zero turns -0 into 0, so that equal normals have equal bytes.
    return std::isnormal(glm::length(normal)) ? glm::normalize(normal) + 0.0F : glm::vec3{0, 1, 0};
}

glm::vec2 corner_uv(const aiMesh& mesh, unsigned vertex) {
    const aiVector3D uv =
        mesh.HasTextureCoords(0) ? mesh.mTextureCoords[0][vertex] : aiVector3D{0.5F};
    return {uv.x, 1 - uv.y};
}

bool is_mirrored(const Influences& influences, std::span<const glm::mat4> skin) {
    glm::mat3 blended{0};
    for (int i = 0; i < glm::vec4::length(); ++i) {
        blended += glm::mat3{skin[influences.joints[i]]} * influences.weights[i];
    }
    return glm::determinant(blended) < 0;
}

struct CharacterMeshCollector {
    const ColorCollector& colors;
    Character& character;
    CharacterPose rest = pose_of(character);
    std::size_t deltas = 0;

    Result<> add(const aiMesh& mesh, std::span<const Influences> influences,
                 std::span<const Rig::Morph> morphs) {
        const std::vector<glm::mat4> skin = skin_matrices(character, rest);
        VertexIndexer indexer{mesh, morphs, character};
        for (const aiFace& face : std::span{mesh.mFaces, mesh.mNumFaces}) {
            if (face.mNumIndices != 3) {
                continue;
            }
            const auto index_of = [&](unsigned corner) {
                const unsigned at = face.mIndices[corner];
                return indexer.index_of({{to_glm(mesh.mVertices[at]), corner_normal(mesh, face, at),
                                          corner_uv(mesh, at)},
                                         colors.color_of(mesh, at),
                                         influences[at].joints,
                                         influences[at].weights},
                                        at);
            };
            const bool mirrors = is_mirrored(influences[face.mIndices[0]], skin);
            character.triangles.push_back(
                {index_of(0), index_of(mirrors ? 2 : 1), index_of(mirrors ? 1 : 2)});
            if (character.triangles.size() > max_character_triangles) {
                return too_many_triangles(max_character_triangles);
            }
            if (auto fits = limit::morph_deltas.check(deltas + indexer.deltas()); !fits) {
                return fits;
            }
        }
        deltas += indexer.deltas();
        return {};
    }
};

} // namespace

Result<> add_meshes(const aiScene& scene, const Rig& rig, JointCollector& joints,
                    const ColorCollector& colors, Character& character) {
    CharacterMeshCollector collector{colors, character};
    for (std::uint32_t bone = 0; bone < rig.nodes.size(); ++bone) {
        const Rig::Node& node = rig.nodes[bone];
        for (const unsigned index : std::span{node.source->mMeshes, node.source->mNumMeshes}) {
            const aiMesh& mesh = *scene.mMeshes[index];
            auto added = joints.bind(mesh, bone).and_then([&](const auto& influences) {
                return collector.add(mesh, influences, node.morphs);
            });
            if (!added) {
                return added;
            }
        }
    }
    return {};
}

} // namespace mote
