#include "import/mesh_file.hpp"

#include "core/files.hpp"
#include "core/names.hpp"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <charconv>
#include <span>

namespace mote {
namespace {

void add_faces(const aiMesh& part, const aiMatrix4x4& transform, Model& model) {
    const bool mirrors = transform.Determinant() < 0;
    const aiMatrix3x3 for_normals = aiMatrix3x3{transform}.Inverse().Transpose();
    const auto vector = [](const aiVector3D& v) { return glm::vec3{v.x, v.y, v.z}; };
    for (const aiFace& face : std::span{part.mFaces, part.mNumFaces}) {
        if (face.mNumIndices != 3) {
            continue;
        }
        const std::array corners{face.mIndices[0], face.mIndices[mirrors ? 2 : 1],
                                 face.mIndices[mirrors ? 1 : 2]};
        const auto place = [&](unsigned corner) {
            return vector(transform * part.mVertices[corner]);
        };
        const glm::vec3 area = glm::cross(place(corners[1]) - place(corners[0]),
                                          place(corners[2]) - place(corners[0]));
        for (std::size_t i = 0; i < corners.size() && glm::length(area) != 0; ++i) {
            const glm::vec3 given =
                part.HasNormals() ? vector(for_normals * part.mNormals[corners[i]]) : area;
            const aiVector3D uv =
                part.HasTextureCoords(0) ? part.mTextureCoords[0][corners[i]] : aiVector3D{0.5F};
            model.push_back({place(corners[i]),
                             glm::normalize(glm::length(given) > 0 ? given : area),
                             {uv.x, 1 - uv.y}});
        }
    }
}

/// Gives false once there are too many.
bool gather(const aiScene& scene, const aiNode& node, aiMatrix4x4 transform, Model& model) {
    transform *= node.mTransformation;
    for (const unsigned index : std::span{node.mMeshes, node.mNumMeshes}) {
        if (model.size() / 3 + scene.mMeshes[index]->mNumFaces > most_triangles) {
            return false;
        }
        add_faces(*scene.mMeshes[index], transform, model);
    }
    return std::ranges::all_of(
        std::span{node.mChildren, node.mNumChildren},
        [&](const aiNode* child) { return gather(scene, *child, transform, model); });
}

/// A glance at the formats that allow one, so that a huge mesh is refused before it is built. It
/// may count too few.
std::size_t faces_claimed(std::string_view bytes, std::string_view extension) {
    constexpr std::size_t stl_header = 84;
    constexpr std::size_t stl_face = 50;
    std::size_t faces = 0;
    if (extension == ".stl" && !bytes.starts_with("solid")) {
        faces = (std::max(bytes.size(), stl_header) - stl_header) / stl_face;
    } else if (constexpr std::string_view label = "element face ";
               extension == ".ply" && bytes.find(label) != std::string_view::npos) {
        std::from_chars(bytes.data() + bytes.find(label) + label.size(),
                        bytes.data() + bytes.size(), faces);
    } else if (extension == ".obj" || extension == ".stl") {
        const std::string_view mark = extension == ".obj" ? "\nf " : "endfacet";
        for (auto at = bytes.find(mark); at != std::string_view::npos && faces <= most_triangles;
             at = bytes.find(mark, at + 1)) {
            ++faces;
        }
    }
    return faces;
}

tl::unexpected<Diagnostics> too_many_triangles() {
    return fail({.cause = fmt::format("the mesh has over {} triangles", most_triangles),
                 .remedy = "Decimate it"});
}

Result<Model> import_mesh(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    if (std::ranges::count(mesh_extensions, extension) == 0) {
        return fail(
            {.cause = "this is not a kind of mesh that Mote reads",
             .remedy = fmt::format("Export it as one of: {}", fmt::join(mesh_extensions, ", "))});
    }
    // Assimp opens the file itself, to find those beside it, but says less about why it cannot.
    constexpr std::size_t most_bytes = 512U << 20U;
    const auto faces = read_file(path, most_bytes).map([&](const std::string& bytes) {
        return faces_claimed(bytes, extension);
    });
    if (!faces || *faces > most_triangles) {
        return faces ? too_many_triangles() : fail(faces.error());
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

    Model mesh;
    if (!gather(*scene, *scene->mRootNode, {}, mesh)) {
        return too_many_triangles();
    }
    if (!std::ranges::all_of(mesh, is_within_reach)) {
        return fail({.cause = "a vertex is not a finite number, or is over 100,000 km away",
                     .remedy = "Mend the mesh, and export it again"});
    }
    if (mesh.empty()) {
        return fail({.cause = "the mesh has no triangles", .remedy = "Export it with its faces"});
    }
    return mesh;
}

} // namespace

Result<Model> load_model(const std::filesystem::path& path) {
    return import_mesh(path).map_error(
        [&](const Diagnostics& faults) { return in_file(path.string(), faults); });
}

} // namespace mote
