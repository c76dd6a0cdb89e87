#include "assets/import/asset_warnings.hpp"

#include "assets/import/mesh/omissions.hpp"
#include "effect/analysis/character_use.hpp"
#include "effect/analysis/trimming.hpp"

#include <fmt/ranges.h>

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

std::vector<Warning> module_file_omissions(const Effect& effect, const AssetCache& assets) {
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

void add_trimming_warnings(const Effect& effect, AssetCache& assets,
                           std::vector<Warning>& warnings) {
    for_each_owned_module(effect, [&](const Module& module, const std::string& emitter) {
        if (!asks_for_trimming(module)) {
            return;
        }
        const std::string& file = *module.get(group_keys::surface::texture);
        if (const auto frames = assets.frames(file, Alpha::Straight);
            frames && is_block_compressed(**frames)) {
            warnings.push_back({{emitter, module.id, std::string{group_keys::trimming::trim.name}},
                                file + ": a block-compressed texture is not trimmed",
                                "Use an uncompressed file, or turn off trim"});
        }
    });
}

template <class Named>
std::vector<std::string> names_in(const std::vector<Named>& list) {
    std::vector<std::string> names;
    std::ranges::transform(list, std::back_inserter(names), &Named::name);
    return names;
}

void add_character_warnings(const Effect& effect, const Character& character,
                            const Omissions& omitted, std::vector<Warning>& warnings) {
    const std::string& file = effect.character.mesh;
    if (!omitted.empty()) {
        warnings.push_back(
            {{"", "character", "mesh"},
             fmt::format("{}: Mote leaves out its {}", file, fmt::join(omitted, ", ")),
             "If the effect does not need that, export the file without it"});
    }
    if (const auto& clip = effect.character.clip; clip && character.find_clip(*clip) == nullptr) {
        warnings.push_back(unknown_name_warning({"", "character", "clip"}, file, "clip", *clip,
                                                names_in(character.clips)));
    }
    for_each_owned_module(effect, [&](const Module& module, const std::string& emitter) {
        for (const Parameter& parameter : module.type->parameters) {
            const auto* bone = std::get_if<std::string>(&module[parameter.name]);
            if (parameter.type == ValueType::Bone && bone != nullptr &&
                !character.find_bone(*bone)) {
                warnings.push_back(unknown_name_warning({emitter, module.id, parameter.name}, file,
                                                        "bone", *bone, names_in(character.bones)));
            }
        }
    });
}

} // namespace

Warning asset_warning(Address where, const std::string& name, const Diagnostics& errors) {
    const Diagnostic& error = errors.front();
    return {std::move(where),
            name + ": " + (error.location.empty() ? "" : error.location + ": ") + error.cause,
            error.hint};
}

std::vector<Warning> import_warnings(const Effect& effect, FileAssets& assets) {
    std::vector<Warning> warnings = module_file_omissions(effect, assets);
    add_trimming_warnings(effect, assets, warnings);
    const auto check = [&](Address where, const std::optional<std::string>& name,
                           const auto& load) {
        if (name && !load(*name)) {
            warnings.push_back(asset_warning(std::move(where), *name, load(*name).error()));
        }
    };
    check({"", "stage", "level"}, effect.scene.level,
          [&](const std::string& name) { return assets.table(name, AssetUse::Vertices); });
    check({"", "stage", "backdrop"}, effect.scene.backdrop,
          [&](const std::string& name) { return assets.frames(name, Alpha::Straight); });
    for (std::size_t index = 0; const SoundCue& cue : effect.sounds) {
        check(list_entry_address("sounds", index++, "file"), cue.file,
              [&](const std::string& name) { return assets.sound(name); });
    }

    const std::string& mesh = effect.character.mesh;
    const CharacterUse use = character_use_of(effect);
    const bool is_shown = effect.scene.character || use.surface;
    check({"", "character", "mesh"}, is_shown || use.any() ? std::optional{mesh} : std::nullopt,
          [&](const std::string& name) {
              return is_shown
                         ? assets.table(name, AssetUse::Character).map([](const auto& /*table*/) {})
                         : assets.character(name).map([](const auto& /*character*/) {});
          });
    check({"", "character", "dissolve_texture"},
          use.surface ? effect.character.dissolve_texture : std::nullopt,
          [&](const std::string& name) { return assets.table(name, AssetUse::HeightField); });
    if (const auto character =
            is_shown || use.any() ? assets.character(mesh) : fail(Diagnostics{})) {
        add_character_warnings(effect, **character,
                               assets.omitted_from(mesh + std::string{character_suffix}), warnings);
    }
    return warnings;
}

} // namespace mote
