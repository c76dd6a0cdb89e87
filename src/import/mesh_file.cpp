#include "import/mesh_file.hpp"

#include "core/files.hpp"
#include "core/names.hpp"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <span>

namespace mote {
namespace {

/// Gives false once there are too many.
bool gather(const aiScene& scene, const aiNode& node, aiMatrix4x4 transform, Mesh& mesh) {
    transform *= node.mTransformation;
    const bool mirrors = transform.Determinant() < 0;
    for (const unsigned index : std::span{node.mMeshes, node.mNumMeshes}) {
        const aiMesh& part = *scene.mMeshes[index];
        if (mesh.size() + part.mNumFaces > most_triangles) {
            return false;
        }
        for (const aiFace& face : std::span{part.mFaces, part.mNumFaces}) {
            const auto corner = [&](int which) {
                const aiVector3D at = transform * part.mVertices[face.mIndices[which]];
                return glm::vec3{at.x, at.y, at.z};
            };
            if (face.mNumIndices == 3) {
                mesh.push_back({corner(0), corner(mirrors ? 2 : 1), corner(mirrors ? 1 : 2)});
            }
        }
    }
    return std::ranges::all_of(
        std::span{node.mChildren, node.mNumChildren},
        [&](const aiNode* child) { return gather(scene, *child, transform, mesh); });
}

bool is_within_reach(const Triangle& triangle) {
    return std::ranges::all_of(triangle,
                               [](const glm::vec3& corner) { return glm::length(corner) < 1e8F; });
}

Result<Mesh> import_mesh(const std::filesystem::path& path) {
    if (std::ranges::count(mesh_extensions, lower_case(path.extension().string())) == 0) {
        return fail(
            {.cause = "this is not a kind of mesh that Mote reads",
             .remedy = fmt::format("Export it as one of: {}", fmt::join(mesh_extensions, ", "))});
    }
    // Assimp opens the file itself, to find those beside it, but says less about why it cannot.
    constexpr std::size_t most_bytes = 512U << 20U;
    if (const auto bytes = read_file(path, most_bytes); !bytes) {
        return fail(bytes.error());
    }
    Assimp::Importer importer;
    const aiScene* scene =
        importer.ReadFile(path.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                             aiProcess_GlobalScale);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        std::string reason = importer.GetErrorString();
        reason.erase(reason.find_last_not_of(". \n") + 1);
        return fail({.cause = "the mesh cannot be read: " + reason, .remedy = "Export it again"});
    }

    Mesh mesh;
    if (!gather(*scene, *scene->mRootNode, {}, mesh)) {
        return fail({.cause = fmt::format("the mesh has over {} triangles", most_triangles),
                     .remedy = "Decimate it"});
    }
    if (!std::ranges::all_of(mesh, is_within_reach)) {
        return fail({.cause = "a vertex is not a finite number, or is over 100,000 km away",
                     .remedy = "Mend the mesh, and export it again"});
    }
    std::erase_if(mesh, [](const Triangle& one) {
        return glm::length(glm::cross(one[1] - one[0], one[2] - one[0])) == 0;
    });
    if (mesh.empty()) {
        return fail({.cause = "the mesh has no triangles", .remedy = "Export it with its faces"});
    }
    return mesh;
}

} // namespace

Result<Mesh> load_mesh(const std::filesystem::path& path) {
    return import_mesh(path).map_error(
        [&](const Diagnostics& faults) { return in_file(path.string(), faults); });
}

} // namespace mote
