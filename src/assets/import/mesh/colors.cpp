#include "assets/import/mesh/colors.hpp"

#include "assets/image_file.hpp"
#include "assets/import/mesh/omissions.hpp"
#include "assets/import/mesh/uri.hpp"
#include "core/file_source.hpp"
#include "core/names.hpp"
#include "core/paths.hpp"
#include "effect/io/json/node.hpp"

#include <assimp/scene.h>

#include <algorithm>

namespace mote {
namespace {

/// A NaN becomes zero.
glm::vec4 to_unit_color(const aiColor4D& color) {
    const auto unit = [](float value) { return value > 0 ? std::min(value, 1.0F) : 0.0F; };
    return {unit(color.r), unit(color.g), unit(color.b), unit(color.a)};
}

std::size_t texture_count(const aiMaterial& material) {
    std::set<std::string> names;
    for (int type = aiTextureType_DIFFUSE; type <= AI_TEXTURE_TYPE_MAX; ++type) {
        if (aiString name;
            material.GetTexture(static_cast<aiTextureType>(type), 0, &name) == aiReturn_SUCCESS) {
            names.insert(name.C_Str());
        }
    }
    return names.size();
}

} // namespace

ColorCollector::ColorCollector(const aiScene& scene, const std::filesystem::path& file,
                               Omissions& omitted)
    : scene_(scene), folder_(file.parent_path()),
      is_gltf_(lower_case(to_utf8(file.extension())).starts_with(".gl")) {
    for (const aiMesh* part : std::span{scene.mMeshes, scene.mNumMeshes}) {
        if (part->HasVertexColors(0)) {
            has_vertex_colors_ = true;
            if (std::ranges::all_of(std::span{part->mColors[0], part->mNumVertices},
                                    [](const aiColor4D& color) { return color.a == 0; })) {
                without_alpha_.insert(part);
            }
        }
    }
    if (!omitted.contains(omission::materials) && !omitted.contains(omission::textures)) {
        return;
    }
    for (const aiMaterial* material : std::span{scene.mMaterials, scene.mNumMaterials}) {
        aiColor4D color{1};
        material->Get(AI_MATKEY_COLOR_DIFFUSE, color);
        const bool textured = uses_texture(*material, omitted);
        base_colors_.push_back(to_unit_color(color) * glm::vec4{1, 1, 1, textured ? 1 : -1});
        if (texture_count(*material) > (textured || colors_.texture.empty() ? 1 : 0)) {
            omitted.insert(omission::other_textures);
        }
    }
}

bool ColorCollector::uses_texture(const aiMaterial& material, Omissions& omitted) {
    aiString name;
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != aiReturn_SUCCESS) {
        return false;
    }
    if (colors_.texture.empty()) {
        texture_name_ = name.C_Str();
        const std::string path = is_gltf_ ? percent_decoded(*texture_name_) : *texture_name_;
        const aiTexture* embedded = scene_.GetEmbeddedTexture(name.C_Str());
        // With no height, the width is the size of an image file.
        colors_.texture =
            embedded != nullptr && embedded->mHeight == 0
                ? std::string{reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth}
                : FileSource{folder_}.read(path, max_image_bytes).value_or("");
        if (colors_.texture.empty()) {
            omitted.insert(omission::unreadable_texture + json::quote(path));
        }
    }
    return !colors_.texture.empty() && texture_name_ == name.C_Str();
}

void ColorCollector::add_triangle(const aiMesh& part, std::span<const unsigned, 3> corners) {
    if (!base_colors_.empty()) {
        colors_.of_triangles.push_back(base_colors_[part.mMaterialIndex]);
    }
    for (const unsigned corner : corners.first(has_vertex_colors_ ? 3 : 0)) {
        colors_.of_vertices.push_back(vertex_color(part, corner));
    }
}

glm::vec4 ColorCollector::color_of(const aiMesh& part, unsigned vertex) const {
    const glm::vec4 base =
        base_colors_.empty() ? glm::vec4{1, 1, 1, -1} : base_colors_[part.mMaterialIndex];
    return part.HasVertexColors(0) ? base * vertex_color(part, vertex) : base;
}

glm::vec4 ColorCollector::vertex_color(const aiMesh& part, unsigned vertex) const {
    glm::vec4 color =
        part.HasVertexColors(0) ? to_unit_color(part.mColors[0][vertex]) : glm::vec4{1};
    color.a = without_alpha_.contains(&part) ? 1 : color.a;
    return is_gltf_ ? color
                    : glm::vec4{srgb_to_linear(color.r), srgb_to_linear(color.g),
                                srgb_to_linear(color.b), color.a};
}

} // namespace mote
