#include "assets/import/mesh/scene_file.hpp"

#include "assets/import/mesh/concave_faces.hpp"
#include "assets/import/mesh_file.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "core/paths.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <span>
#include <utility>

namespace mote {
namespace {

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

Result<MeshSummary> summary_of(const std::filesystem::path& path, std::string_view extension) {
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

Result<const aiScene*> read_triangulated(Assimp::Importer& importer,
                                         const std::filesystem::path& path) {
    const aiScene* scene = importer.ReadFile(to_utf8(path), aiProcess_ValidateDataStructure);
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

} // namespace

std::string mesh_extension(const std::filesystem::path& path) {
    return lower_case(to_utf8(path.extension()));
}

tl::unexpected<Diagnostics> too_many_triangles(std::size_t limit) {
    return fail(
        {.cause = fmt::format("the mesh has over {} triangles", limit), .hint = "Decimate it"});
}

Result<MeshSummary> summarise_mesh_file(const std::filesystem::path& path,
                                        std::size_t triangle_limit) {
    const std::string extension = mesh_extension(path);
    if (std::ranges::count(mesh_extensions, extension) == 0) {
        return fail(
            {.cause = "this is not a kind of mesh that Mote reads",
             .hint = fmt::format("Export it as one of: {}", fmt::join(mesh_extensions, ", "))});
    }
    auto summary = summary_of(path, extension);
    if (summary && summary->triangles > triangle_limit) {
        return too_many_triangles(triangle_limit);
    }
    return summary;
}

Result<const aiScene*> read_scene(Assimp::Importer& importer, const std::filesystem::path& path,
                                  Axes axes, std::optional<std::string> replacement) {
    if (replacement) {
        importer.SetIOHandler(new ReplacedFile{to_utf8(path), std::move(*replacement)});
    }
    auto scene = read_triangulated(importer, path);
    if (scene && mesh_extension(path) == ".fbx") {
        // An FBX root has no transform of its own, so this replaces any rotation that Assimp gave
        // it.
        const auto rotation = axes == Axes::Converted ? fbx_axes(**scene) : aiMatrix4x4{};
        if (!rotation) {
            return fail(rotation.error());
        }
        (*scene)->mRootNode->mTransformation = *rotation;
    }
    return scene;
}

float file_unit(const Assimp::Importer& importer) {
    return importer.GetPropertyFloat(AI_CONFIG_APP_SCALE_KEY, 1);
}

} // namespace mote
