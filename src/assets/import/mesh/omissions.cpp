#include "assets/import/mesh/omissions.hpp"

#include <assimp/scene.h>

#include <algorithm>
#include <array>
#include <span>

namespace mote {
namespace {

/// Assimp gives a material to a mesh that has none, and so does Blender in an OBJ.
bool is_artists_own(const aiMaterial& material) {
    constexpr std::array<std::string_view, 4> invented{"", AI_DEFAULT_MATERIAL_NAME, "None",
                                                       "(null)"};
    aiString name;
    material.Get(AI_MATKEY_NAME, name);
    return std::ranges::count(invented, std::string_view{name.C_Str()}) == 0;
}

bool has_texture(const aiMaterial& material) {
    return std::ranges::any_of(std::span{material.mProperties, material.mNumProperties},
                               [](const aiMaterialProperty* property) {
                                   return property->mKey == aiString{_AI_MATKEY_TEXTURE_BASE};
                               });
}

} // namespace

Omissions omissions_of(const aiScene& scene) {
    Omissions omitted;
    const auto note = [&](bool present, const char* what) {
        if (present) {
            omitted.insert(what);
        }
    };
    note(scene.HasAnimations(), omission::animations);
    note(scene.HasCameras(), "cameras");
    note(scene.HasLights(), "lights");
    note(scene.HasTextures(), omission::textures);
    for (const aiMesh* mesh : std::span{scene.mMeshes, scene.mNumMeshes}) {
        const aiMaterial& material = *scene.mMaterials[mesh->mMaterialIndex];
        note(is_artists_own(material), omission::materials);
        note(has_texture(material), omission::textures);
        note(mesh->GetNumColorChannels() > 0, omission::vertex_colors);
        note(mesh->GetNumUVChannels() > 1, "extra UV sets");
        note(mesh->mNumAnimMeshes > 0, omission::morph_targets);
        note((mesh->mPrimitiveTypes & aiPrimitiveType_POINT) != 0 || !mesh->HasFaces(), "points");
        note((mesh->mPrimitiveTypes & aiPrimitiveType_LINE) != 0, "lines");
    }
    return omitted;
}

void remove_kept_by_character(Omissions& omitted, const aiScene& scene) {
    for (const char* kept : {omission::morph_targets, omission::vertex_colors, omission::materials,
                             omission::textures}) {
        omitted.erase(kept);
    }
    for (const aiMesh* mesh : std::span{scene.mMeshes, scene.mNumMeshes}) {
        const aiMaterial& material = *scene.mMaterials[mesh->mMaterialIndex];
        if (has_texture(material) && material.GetTextureCount(aiTextureType_DIFFUSE) == 0) {
            omitted.insert(omission::other_textures);
        }
        if (mesh->GetNumColorChannels() > 1) {
            omitted.insert("extra vertex colour sets");
        }
    }
}

} // namespace mote
