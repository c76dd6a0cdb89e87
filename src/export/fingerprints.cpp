#include "export/fingerprints.hpp"

#include "assets/baked_file.hpp"
#include "core/file_system.hpp"
#include "core/hash.hpp"
#include "effect/analysis/birth_groups.hpp"
#include "effect/analysis/character_use.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/model/address.hpp"
#include "effect/model/asset_references.hpp"
#include "export/side_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace mote {
namespace {

class Hasher {
public:
    std::uint64_t hash = hash_text_64(MOTE_VERSION);

    /// Each part is hashed with its length, so that no two lists of parts run together.
    template <class... Parts>
    void add(const Parts&... parts) {
        (add_text(fmt::format("{}", parts)), ...);
    }

    /// A missing file counts too, because an export may go on without it.
    void add_file(const std::filesystem::path& path) {
        const File stream =
            is_folder_or_device(path) ? nullptr : open_to_read(path).value_or(nullptr);
        std::array<char, 1U << 16U> block{};
        std::uint64_t contents = hash_text_64("");
        while (const std::size_t size =
                   stream ? std::fread(block.data(), 1, block.size(), stream.get()) : 0) {
            contents = hash_text_64({block.data(), size}, contents);
        }
        add(stream != nullptr, contents);
    }

private:
    void add_text(const std::string& text) {
        hash = hash_text_64(text, hash_text_64(fmt::format("{}:", text.size()), hash));
    }
};

void hash_files(Hasher& hasher, Effect effect, const FileSource& source) {
    for (const ModuleTypePtr& type : effect.module_files) {
        hasher.add(type->file, type->source);
    }
    for_each_module_in(effect, [&](const Module& module) {
        if (const auto settings = fracture_settings_of(module)) {
            // The name holds the settings. The file exists if the effect is a bundle's.
            const std::string pieces =
                baked_pieces_name(requested_asset(module, keys::fracture::mesh), *settings);
            hasher.add(pieces);
            hasher.add_file(source.path_of(pieces));
        }
    });
    std::set<std::string> names;
    rewrite_paths(effect, [&](const std::string& name, std::optional<AssetUse> use) {
        if (use) {
            names.insert(name);
        }
        return name;
    });
    for (const std::string& name : names) {
        hasher.add(name);
        for (const std::string& file : source.sequence(name)) {
            const std::filesystem::path path = source.path_of(file);
            hasher.add_file(path);
            for (const std::filesystem::path& side_file : side_files_of(path)) {
                hasher.add_file(side_file);
            }
        }
    }
}

/// Of a module's numbers, only a fracture's and a spring mesh's have a bearing on its assets.
void hash_asset_options(Hasher& hasher, const Module& module, const std::string& emitter) {
    if (std::ranges::none_of(module.type->parameters, [&](const Parameter& parameter) {
            return (parameter.type == ValueType::Asset || parameter.type == ValueType::Bone) &&
                   std::holds_alternative<std::string>(module[parameter.name]);
        })) {
        return;
    }
    hasher.add(emitter, module.type->id,
               module.has(Trait::SpringMesh) ? birth_group_size(module) : 0);
    for (const Parameter& parameter : module.type->parameters) {
        if (const auto* text = std::get_if<std::string>(&module[parameter.name])) {
            hasher.add(parameter.name, *text);
        } else if (const auto* flag = std::get_if<bool>(&module[parameter.name])) {
            hasher.add(parameter.name, *flag);
        }
    }
}

} // namespace

Fingerprints fingerprints_of(const Effect& effect, const FileSource& source) {
    Hasher whole;
    hash_files(whole, effect, source);
    Hasher assets = whole;
    whole.add(to_json(effect));

    for_each_owned_module(effect, [&](const Module& module, const std::string& id) {
        const Emitter* emitter = find_emitter(effect, id);
        hash_asset_options(assets, module, emitter != nullptr ? emitter->name : "");
    });
    const CharacterSettings& character = effect.character;
    const CharacterUse use = character_use_of(effect);
    assets.add(character.mesh, character.clip.value_or(""), character.dissolve_texture.value_or(""),
               use.any(), use.surface, effect.scene.character, effect.scene.level.value_or(""),
               effect.scene.backdrop.value_or(""));
    for (const SoundCue& cue : effect.sounds) {
        assets.add(cue.file.value_or(""));
    }
    return {whole.hash, assets.hash};
}

} // namespace mote
