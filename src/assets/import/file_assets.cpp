#include "assets/import/file_assets.hpp"

#include "assets/builtin/builtin_geometry.hpp"
#include "assets/builtin/builtin_textures.hpp"
#include "assets/import/character_file.hpp"
#include "assets/import/field_file.hpp"
#include "assets/import/fracture/fracture.hpp"
#include "assets/import/image/formats.hpp"
#include "assets/import/mesh_file.hpp"

namespace mote {

Result<Model> FileAssets::import_model(const std::filesystem::path& path, Axes axes,
                                       Omissions& omitted, MeshColors* colors) const {
    return load_model(path, axes, &omitted, colors);
}

Result<Character> FileAssets::import_character(const std::filesystem::path& path,
                                               Omissions& omitted) const {
    return load_character(path, omitted);
}

Result<std::shared_ptr<const Sound>> FileAssets::sound(const std::string& name) {
    if (!sounds_.contains(name)) {
        begin_loading(name);
        sounds_.emplace(
            name, read_sound_file(source(), name).and_then(decode_sound).map([](Sound decoded) {
                return std::make_shared<const Sound>(std::move(decoded));
            }));
    }
    return sounds_.at(name);
}

Result<Image> FileAssets::import_image(std::string_view bytes, Alpha alpha,
                                       Omissions& omitted) const {
    auto imported = import_dds_or_exr(bytes, omitted);
    return imported ? std::move(*imported).map([&](StoredImage stored) {
        return with_alpha_applied(std::move(stored), alpha);
    })
                    : decode_image(bytes, alpha);
}

Result<VectorField> FileAssets::import_field(const std::filesystem::path& path) const {
    return load_field(path);
}

Result<Pieces> FileAssets::fracture_mesh(const std::string& name,
                                         const FractureSettings& fracture_settings) {
    return model(name).and_then([&](const Model& whole) {
        return fracture(whole, fracture_settings, [&](double done) {
            if (on_fracture_progress) {
                on_fracture_progress(done);
            }
            return true;
        });
    });
}

AssetChoices choices_for(AssetUse use) {
    if (is_mesh(use)) {
        return {"mesh", builtin_mesh_names(), {mesh_extensions.begin(), mesh_extensions.end()}};
    }
    if (use == AssetUse::Character) {
        return {"character",
                builtin_character_names(),
                {mesh_extensions.begin(), mesh_extensions.end()}};
    }
    if (use == AssetUse::Sound) {
        return {"sound", builtin_sound_names(), {sound_extensions.begin(), sound_extensions.end()}};
    }
    if (use == AssetUse::Field) {
        return {"field", builtin_field_names(), {field_extensions.begin(), field_extensions.end()}};
    }
    return {"picture",
            builtin_texture_names(),
            {".png", ".jpg", ".jpeg", ".tga", ".bmp", ".hdr", ".dds", ".exr"}};
}

} // namespace mote
