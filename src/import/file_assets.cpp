#include "import/file_assets.hpp"

#include "geometry/builtin_geometry.hpp"
#include "import/field_file.hpp"
#include "import/fracture/fracture.hpp"
#include "import/mesh_file.hpp"
#include "runtime/builtin_textures.hpp"

namespace mote {

Result<Model> FileAssets::import_model(const std::filesystem::path& path) const {
    return load_model(path);
}

Result<VectorField> FileAssets::import_field(const std::filesystem::path& path) const {
    return load_field(path);
}

Result<Pieces> FileAssets::cut(const std::string& name, const Fracturing& recipe) const {
    return model(name).and_then([&](const Model& whole) { return fracture(whole, recipe); });
}

AssetChoices choices_for(AssetUse use) {
    switch (use) {
    case AssetUse::Vertices:
    case AssetUse::Net:
    case AssetUse::Fracture:
    case AssetUse::Surface:
    case AssetUse::Solid:
    case AssetUse::Tree:
        return {"mesh", builtin_mesh_names(), {mesh_extensions.begin(), mesh_extensions.end()}};
    case AssetUse::Field:
        return {"field", builtin_field_names(), {field_extensions.begin(), field_extensions.end()}};
    default:
        return {
            "picture", builtin_texture_names(), {".png", ".jpg", ".jpeg", ".tga", ".bmp", ".hdr"}};
    }
}

} // namespace mote
