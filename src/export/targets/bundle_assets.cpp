#include "export/targets/bundle_assets.hpp"

#include "assets/baked_character.hpp"
#include "assets/baked_file.hpp"
#include "assets/builtin/builtin_pack.hpp"
#include "assets/import/image/formats.hpp"
#include "core/names.hpp"
#include "core/paths.hpp"
#include "effect/analysis/birth_groups.hpp"
#include "effect/analysis/character_use.hpp"
#include "effect/model/asset_references.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote {
namespace {

/// Writes each asset into the bundle once, under a unique name.
class Packer {
public:
    Packer(const Effect& effect, ExportJob& job) : scene_(effect.scene), job_(job) {}

    /// Returns the asset's name in the bundle.
    std::string pack(const std::string& name, AssetUse use) {
        const std::string_view kind = choices_for(use).kind;
        // Blocks can only be drawn, so a texture that is also read as data is packed twice.
        const bool as_blocks =
            use == AssetUse::Texture &&
            is_block_compressed(*or_fail(job_.assets.frames(name, Alpha::Straight)));
        std::string& packed = packed_[{name, as_blocks ? "blocks" : kind}];
        if (packed.empty()) {
            job_.progress(0.5);
            const auto write_baked = [&](std::string_view extension, std::string_view bytes) {
                return write_file(bundle_path_for(name) + std::string{extension}, bytes);
            };
            packed = is_mesh(use)             ? write_baked(baked_mesh_extension, baked_mesh(name))
                     : use == AssetUse::Field ? write_baked(baked_field_extension,
                                                            bake(or_fail(job_.assets.field(name))))
                     : use == AssetUse::Character
                         ? write_baked(baked_character_extension, baked_character(name))
                     : use == AssetUse::Sound ? pack_sound(name)
                                              : pack_images(name, as_blocks);
        }
        return packed;
    }

    void pack_pieces(const Module& shape, const FractureSettings& settings) {
        const std::string name = requested_asset(shape, keys::fracture::mesh);
        const std::string file = baked_pieces_name(
            name.starts_with(builtin_prefix) ? name : pack(name, AssetUse::Fracture), settings);
        if (taken_.insert(file).second) {
            write_file(file, bake(or_fail(job_.assets.load_pieces(name, settings))));
        }
    }

    std::string pack_module_file(const std::string& name) {
        const auto type = std::ranges::find(job_.effect.module_files, name, &ModuleType::file);
        return write_file(bundle_path_for(name) + ".glsl", (*type)->source);
    }

private:
    /// A mesh keeps its colours and its texture only if they are drawn.
    std::string baked_mesh(const std::string& name) {
        bool colored = scene_.level == name;
        for_each_module_in(job_.effect, [&](const Module& module) {
            colored |=
                module.is(module_ids::mesh) && requested_asset(module, keys::mesh::mesh) == name &&
                (module.get(keys::mesh::vertex_colors) || module.get(keys::mesh::file_material));
        });
        MeshColors colors;
        const Model model = or_fail(job_.assets.model(name, colored ? &colors : nullptr));
        return bake(model, colors);
    }

    /// A character keeps only the effect's clip, and its surface only if that is used.
    std::string baked_character(const std::string& name) {
        Character character = *or_fail(job_.assets.character(name));
        std::erase_if(character.clips,
                      [&](const Clip& clip) { return clip.name != job_.effect.character.clip; });
        if (!character_use_of(job_.effect).surface && !scene_.character) {
            character = {.bones = character.bones,
                         .morph_targets = character.morph_targets,
                         .clips = character.clips};
            std::ranges::for_each(character.morph_targets,
                                  [](MorphTarget& target) { target.deltas.clear(); });
        }
        return bake(character);
    }

    /// The game plays sounds, so it needs a file even for one that is built in.
    std::string pack_sound(const std::string& name) {
        const std::string file =
            name.starts_with(builtin_prefix) ? name.substr(builtin_prefix.size()) + ".wav" : name;
        return write_file(bundle_path_for(file) + '.' +
                              file_stem_for(to_utf8(std::filesystem::path{file}.extension())),
                          or_fail(read_sound_file(job_.assets.source(), name)));
    }

    std::string bundle_path_for(const std::string& name) {
        const std::filesystem::path file = job_.assets.source().path_of(file_of_asset(name));
        // A sequence whose file names are only numbers, as in a bundle, is named after its folder.
        const bool numbered = to_utf8(file.stem()).find_first_not_of('#') == std::string::npos;
        const std::filesystem::path stem = numbered ? file.parent_path().filename() : file.stem();
        return "assets/" + make_unique_name(file_stem_for(to_utf8(stem)), taken_);
    }

    std::string write_file(const std::string& name, std::string_view bytes) {
        job_.output.write(name, bytes);
        return name;
    }

    /// Returns the file unchanged if libmote can read it, and otherwise converted.
    std::string runtime_image(const std::string& file, bool as_blocks) {
        const FileSource& source = job_.assets.source();
        std::string bytes = or_fail(source.read(file, max_image_bytes));
        Omissions already_reported;
        if (auto imported = import_dds_or_exr(bytes, already_reported)) {
            const StoredImage image = or_fail(std::move(*imported));
            bytes = as_blocks ? bake_blocks(image) : bake(image);
        }
        if (bytes.size() > max_image_bytes) {
            throw ExportFailure{
                to_utf8(source.path_of(file)),
                fmt::format("once converted, the picture is over {} MiB", max_image_bytes >> 20U),
                "Scale it down"};
        }
        return bytes;
    }

    std::string pack_images(const std::string& name, bool as_blocks) {
        const std::string path = bundle_path_for(name);
        const std::vector<std::string> files = job_.assets.source().sequence(name);
        std::string extension =
            '.' + file_stem_for(to_utf8(std::filesystem::path{name}.extension()));
        for (int number = 0; const std::string& file : files) {
            job_.check_cancelled();
            const std::string bytes = runtime_image(file, as_blocks);
            if (number == 0 && (as_blocks || bytes.starts_with(baked_image_magic))) {
                extension = baked_image_extension;
            }
            write_file(files.size() == 1 ? path + extension
                                         : fmt::format("{}/{:04}{}", path, number++, extension),
                       bytes);
        }
        return path + (files.size() == 1 ? "" : "/####") + extension;
    }

    PreviewScene scene_; ///< As it is exported.
    ExportJob& job_;
    std::set<std::string> taken_;
    std::map<std::pair<std::string, std::string_view>, std::string> packed_;
};

} // namespace

void pack_assets(Effect& effect, ExportJob& job) {
    Packer packer{effect, job};
    PackedAssets& packed = job.record.packed;
    const auto pack = [&](const std::string& name, std::optional<AssetUse> use) {
        std::string& in_bundle =
            packed.names[fmt::format("{}:{}", use ? static_cast<int>(*use) : -1, name)];
        if (!job.reuses_assets) {
            in_bundle = use ? packer.pack(name, *use) : packer.pack_module_file(name);
        } else if (in_bundle.empty()) {
            throw ExportFailure{job.output.path_of(manifest_name), "it does not list " + name,
                                "Nothing was changed; export with --force"};
        }
        return in_bundle;
    };
    for_each_module_in(effect, [&](const Module& module) {
        if (const auto settings = fracture_settings_of(module); settings && !job.reuses_assets) {
            packer.pack_pieces(module, *settings);
        }
    });
    // A file that is used with its axes both converted and as stored is packed twice.
    for_each_module_in(effect, [&](Module& module) {
        for (const Parameter& parameter : module.type->parameters) {
            auto* name = std::get_if<std::string>(&module[parameter.name]);
            if (parameter.type == ValueType::Asset && name != nullptr) {
                *name = requested_asset(module, parameter.name);
            }
        }
    });
    rewrite_paths(effect, pack);
    for (SoundCue& cue : effect.sounds) {
        if (cue.file && cue.file->starts_with(builtin_prefix)) {
            cue.file = pack(*cue.file, AssetUse::Sound);
        }
    }
    packed.files = job.output.names();
}

void pack_builtin_assets(const Effect& effect, OutputFolder& output) {
    BuiltinPack pack;
    for_each_used_asset(effect, std::bind_front(add_to_pack, std::ref(pack)));
    output.write(std::string{builtin_pack_name}, bake(pack));
}

} // namespace mote
