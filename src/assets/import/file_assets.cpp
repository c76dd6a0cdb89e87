#include "assets/import/file_assets.hpp"

#include "assets/builtin/builtin_geometry.hpp"
#include "assets/builtin/builtin_textures.hpp"
#include "assets/import/field_file.hpp"
#include "assets/import/fracture/fracture.hpp"
#include "assets/import/image/formats.hpp"
#include "assets/import/mesh/omissions.hpp"
#include "assets/import/mesh_file.hpp"

#include <fmt/format.h>

namespace mote {
namespace {

/// Removes from `omitted` what the module draws after all. Returns whether it could draw more.
bool leave_out_drawn(Omissions& omitted, const Module& module, const Parameter& parameter) {
    const bool is_drawn_mesh = module.is(module_ids::mesh) && parameter.use == AssetUse::Vertices;
    if (is_drawn_mesh && module.get(keys::mesh::vertex_colors)) {
        omitted.erase(omission::vertex_colors);
    }
    if (is_drawn_mesh && module.get(keys::mesh::file_material)) {
        omitted.erase(omission::materials);
        omitted.erase(omission::textures);
    } else {
        std::erase_if(omitted, [](const std::string& one) {
            return one == omission::other_textures || one.starts_with(omission::unreadable_texture);
        });
    }
    return is_drawn_mesh &&
           (omitted.contains(omission::vertex_colors) || omitted.contains(omission::materials) ||
            omitted.contains(omission::textures));
}

} // namespace

Result<Model> FileAssets::import_model(const std::filesystem::path& path, Axes axes,
                                       Omissions& omitted, MeshColors* colors) const {
    return load_model(path, axes, &omitted, colors);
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
    return model(name).and_then(
        [&](const Model& whole) { return fracture(whole, fracture_settings); });
}

std::vector<Warning> import_warnings(const Effect& effect, const AssetCache& assets) {
    std::vector<Warning> warnings;
    std::set<std::string> reported;
    for_each_owned_module(effect, [&](const Module& module, const std::string& emitter) {
        for (const Parameter& parameter : module.type->parameters) {
            const auto* file = std::get_if<std::string>(&module[parameter.name]);
            if (parameter.type != ValueType::Asset || file == nullptr ||
                !reported.insert(*file).second) {
                continue;
            }
            Omissions omitted = assets.omitted_from(*file);
            const bool could_draw_more = leave_out_drawn(omitted, module, parameter);
            if (!omitted.empty()) {
                warnings.push_back(
                    {{emitter, module.id, parameter.name},
                     fmt::format("{}: Mote leaves out its {}", *file, fmt::join(omitted, ", ")),
                     could_draw_more
                         ? "To draw its colours, turn on vertex_colors or file_material"
                         : "If the effect does not need that, export the file without it"});
            }
        }
    });
    return warnings;
}

AssetChoices choices_for(AssetUse use) {
    if (is_mesh(use)) {
        return {"mesh", builtin_mesh_names(), {mesh_extensions.begin(), mesh_extensions.end()}};
    }
    if (use == AssetUse::Field) {
        return {"field", builtin_field_names(), {field_extensions.begin(), field_extensions.end()}};
    }
    return {"picture",
            builtin_texture_names(),
            {".png", ".jpg", ".jpeg", ".tga", ".bmp", ".hdr", ".dds", ".exr"}};
}

} // namespace mote
