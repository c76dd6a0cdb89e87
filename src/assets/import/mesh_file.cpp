#include "assets/import/mesh_file.hpp"

#include "assets/import/mesh/colors.hpp"
#include "assets/import/mesh/concave_faces.hpp"
#include "assets/import/mesh/omissions.hpp"
#include "assets/import/mesh/skins.hpp"
#include "core/files.hpp"
#include "core/names.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <span>
#include <utility>

namespace mote {
namespace {

constexpr std::size_t max_mesh_bytes = 512U << 20U;

struct VertexTransform {
    aiMatrix4x4 transform;
    aiMatrix3x3 for_normals = aiMatrix3x3{transform}.Inverse().Transpose();
    bool mirrors = transform.Determinant() < 0;
};

/// `transform_of` takes a vertex's index.
template <class TransformOf>
void add_faces(const aiMesh& part, const TransformOf& transform_of, Model& model,
               std::optional<ColorCollector>& colors) {
    const auto vector = [](const aiVector3D& v) { return glm::vec3{v.x, v.y, v.z}; };
    for (const aiFace& face : std::span{part.mFaces, part.mNumFaces}) {
        if (face.mNumIndices != 3) {
            continue;
        }
        const bool mirrors = transform_of(face.mIndices[0]).mirrors;
        const std::array corners{face.mIndices[0], face.mIndices[mirrors ? 2 : 1],
                                 face.mIndices[mirrors ? 1 : 2]};
        const auto position = [&](unsigned corner) {
            return vector(transform_of(corner).transform * part.mVertices[corner]);
        };
        const glm::vec3 area = glm::cross(position(corners[1]) - position(corners[0]),
                                          position(corners[2]) - position(corners[0]));
        if (colors && glm::length(area) != 0) {
            colors->add_triangle(part, corners);
        }
        for (std::size_t i = 0; i < corners.size() && glm::length(area) != 0; ++i) {
            const glm::vec3 given =
                part.HasNormals()
                    ? vector(transform_of(corners[i]).for_normals * part.mNormals[corners[i]])
                    : area;
            const aiVector3D uv =
                part.HasTextureCoords(0) ? part.mTextureCoords[0][corners[i]] : aiVector3D{0.5F};
            model.push_back({position(corners[i]),
                             glm::normalize(glm::length(given) > 0 ? given : area),
                             {uv.x, 1 - uv.y}});
        }
    }
}

struct MeshCollector {
    const aiScene& scene;
    Skins skins;
    Omissions& omitted;
    Model model;
    std::optional<ColorCollector> colors;

    void add_mesh(const aiMesh& part, const aiNode& node, const aiMatrix4x4& transform) {
        if (part.HasBones()) {
            if (const auto skinned = skins.transforms_of(part, node, transform)) {
                add_faces(
                    part, [&](unsigned vertex) { return VertexTransform{(*skinned)[vertex]}; },
                    model, colors);
                return;
            }
            omitted.insert("skins whose joints are missing or share a name");
        }
        const VertexTransform rigid{transform};
        add_faces(
            part, [&](unsigned /*vertex*/) -> const VertexTransform& { return rigid; }, model,
            colors);
    }

    /// Returns false once there are too many triangles.
    bool add_node(const aiNode& node, aiMatrix4x4 transform) {
        transform *= node.mTransformation;
        for (const unsigned index : std::span{node.mMeshes, node.mNumMeshes}) {
            if (model.size() / 3 + scene.mMeshes[index]->mNumFaces > max_triangles) {
                return false;
            }
            add_mesh(*scene.mMeshes[index], node, transform);
        }
        return std::ranges::all_of(
            std::span{node.mChildren, node.mNumChildren},
            [&](const aiNode* child) { return add_node(*child, transform); });
    }
};

/// Returns the rotation from the axes that an FBX header declares to Mote's: X right, Y up and Z to
/// the front.
Result<aiMatrix4x4> fbx_axes(const aiScene& scene) {
    aiMatrix4x4 rotation;
    for (unsigned row = 0; const std::string key : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        auto axis = static_cast<std::int32_t>(row);
        std::int32_t sign = 1;
        if (scene.mMetaData != nullptr) {
            scene.mMetaData->Get(key, axis);
            scene.mMetaData->Get(key + "Sign", sign);
        }
        for (unsigned column = 0; column < 3; ++column) {
            rotation[row][column] = std::cmp_not_equal(column, axis) ? 0.0F
                                    : sign < 0                       ? -1.0F
                                                                     : 1.0F;
        }
        ++row;
    }
    if (rotation.Determinant() == 0) {
        return fail({.location = "GlobalSettings",
                     .cause = "UpAxis, FrontAxis and CoordAxis are not three different axes",
                     .hint = "Export it again, or set convert_axes to false"});
    }
    return rotation;
}

/// Makes Assimp read `bytes` in place of one file, and all other files from the disk.
class ReplacedFile final : public Assimp::DefaultIOSystem {
public:
    ReplacedFile(std::string path, std::string bytes)
        : path_(std::move(path)), bytes_(std::move(bytes)) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override {
        return path == path_ ? new Assimp::MemoryIOStream{reinterpret_cast<const std::uint8_t*>(
                                                              bytes_.data()),
                                                          bytes_.size()}
                             : DefaultIOSystem::Open(path, mode);
    }

private:
    std::string path_;
    std::string bytes_;
};

/// Estimates the faces of an OBJ, STL or PLY, so that a huge mesh is refused before it is built.
/// The estimate may be too low.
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
        for (auto at = bytes.find(mark); at != std::string_view::npos && faces <= max_triangles;
             at = bytes.find(mark, at + 1)) {
            ++faces;
        }
    }
    return faces;
}

tl::unexpected<Diagnostics> too_many_triangles() {
    return fail({.cause = fmt::format("the mesh has over {} triangles", max_triangles),
                 .hint = "Decimate it"});
}

Result<MeshSummary> summarise(const std::filesystem::path& path, std::string_view extension) {
    std::error_code unreadable;
    if (std::filesystem::file_size(path, unreadable) <= max_mesh_bytes && !unreadable) {
        std::ifstream file{path, std::ios::binary};
        if (file && extension == ".fbx") {
            return summarise_fbx(file);
        }
        if (file && extension.starts_with(".gl")) {
            return summarise_gltf(file);
        }
    }
    // Assimp opens the file itself, to find the files beside it, but explains a failure less well.
    return read_file(path, max_mesh_bytes).map([&](const std::string& bytes) {
        return MeshSummary{.triangles = faces_claimed(bytes, extension)};
    });
}

/// Returns the scene, triangulated and in metres. The importer owns it.
Result<const aiScene*> read_scene(Assimp::Importer& importer, const std::filesystem::path& path) {
    const aiScene* scene = importer.ReadFile(path.string(), aiProcess_ValidateDataStructure);
    if (scene != nullptr) {
        for (aiMesh* part : std::span{scene->mMeshes, scene->mNumMeshes}) {
            if (const Result<> cut = cut_concave_faces(*part); !cut) {
                return fail(cut.error());
            }
        }
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_GlobalScale);
    }
    if (scene == nullptr || scene->mRootNode == nullptr) {
        std::string reason = importer.GetErrorString();
        reason.erase(reason.find_last_not_of(". \n") + 1);
        return fail({.cause = "the mesh cannot be read: " + reason, .hint = "Export it again"});
    }
    return scene;
}

Result<Model> import_mesh(const std::filesystem::path& path, Axes axes, Omissions& omitted,
                          MeshColors* colors) {
    const std::string extension = lower_case(path.extension().string());
    if (std::ranges::count(mesh_extensions, extension) == 0) {
        return fail(
            {.cause = "this is not a kind of mesh that Mote reads",
             .hint = fmt::format("Export it as one of: {}", fmt::join(mesh_extensions, ", "))});
    }
    const auto summary = summarise(path, extension);
    if (!summary || summary->triangles > max_triangles) {
        return summary ? too_many_triangles() : fail(summary.error());
    }
    Assimp::Importer importer;
    if (summary->has_gltf_skins) {
        const auto bytes = read_file(path, max_mesh_bytes);
        if (!bytes) {
            return fail(bytes.error());
        }
        importer.SetIOHandler(new ReplacedFile{path.string(), with_distinct_skins(*bytes)});
    }
    const auto read = read_scene(importer, path);
    if (!read) {
        return fail(read.error());
    }
    const aiScene& scene = **read;
    if (extension == ".fbx") {
        // An FBX root has no transform of its own, so this replaces any rotation that Assimp gave
        // it.
        const auto rotation = axes == Axes::Converted ? fbx_axes(scene) : aiMatrix4x4{};
        if (!rotation) {
            return fail(rotation.error());
        }
        scene.mRootNode->mTransformation = *rotation;
    }

    omitted = omissions_of(scene);
    omitted.insert(summary->omitted.begin(), summary->omitted.end());
    MeshCollector collector{
        scene, {scene, *summary, importer.GetPropertyFloat(AI_CONFIG_APP_SCALE_KEY, 1)}, omitted};
    if (colors != nullptr) {
        collector.colors.emplace(scene, path, omitted);
    }
    if (!collector.add_node(*scene.mRootNode, {})) {
        return too_many_triangles();
    }
    Model mesh = std::move(collector.model);
    if (!std::ranges::all_of(mesh, is_in_range)) {
        return fail({.cause = "a vertex is not a finite number, or is over 100,000 km away",
                     .hint = "Mend the mesh, and export it again"});
    }
    if (mesh.empty()) {
        return fail({.cause = "the mesh has no triangles", .hint = "Export it with its faces"});
    }
    if (colors != nullptr) {
        *colors = collector.colors->take();
    }
    return mesh;
}

} // namespace

Result<Model> load_model(const std::filesystem::path& path, Axes axes, Omissions* omitted,
                         MeshColors* colors) {
    Omissions found;
    Result<Model> model = import_mesh(path, axes, found, colors);
    if (!model) {
        return fail(in_file(path.string(), model.error()));
    }
    if (omitted != nullptr) {
        omitted->merge(found);
    }
    return model;
}

} // namespace mote
