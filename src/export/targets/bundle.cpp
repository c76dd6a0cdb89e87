#include "assets/baked_file.hpp"
#include "assets/builtin/builtin_pack.hpp"
#include "callbacks/baked_programs.hpp"
#include "core/hash.hpp"
#include "core/names.hpp"
#include "effect/analysis/character_use.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/io/effect_paths.hpp"
#include "export/targets/bundle_assets.hpp"
#include "export/targets/bundle_shaders.hpp"
#include "export/targets/interim_bundle.hpp"
#include "export/writers/json_text.hpp"

#include <fmt/format.h>

namespace mote {
namespace {

/// Returns the effect without what only the editor and the bakes use, and without sounds that
/// cannot be read. The export reports those.
Effect game_part_of(Effect effect, FileAssets& assets) {
    effect.schema.clear();
    effect.scene.character = false;
    effect.scene.level.reset();
    effect.scene.backdrop.reset();
    const CharacterUse use = character_use_of(effect);
    effect.character = use.any() ? effect.character : CharacterSettings{};
    effect.character.dissolve_texture =
        use.surface ? effect.character.dissolve_texture : std::nullopt;
    for (SoundCue& cue : effect.sounds) {
        cue.file = cue.file && assets.sound(*cue.file) ? cue.file : std::nullopt;
    }
    return effect;
}

/// Lists the bundle's files for an engine's importer. The hash changes whenever one of them does.
std::string manifest_of(const OutputFolder& output) {
    std::uint64_t hash = hash_text_64("");
    for (const std::string& name : output.names()) {
        hash = hash_text_64(or_fail(read_file(output.staged() / name, max_baked_bytes)), hash);
    }
    return json_text({{"format", "mote bundle"},
                      {"hash", fmt::format("{:016x}", hash)},
                      {"files", output.names()}},
                     2);
}

} // namespace

void export_bundle(ExportJob& job) {
    if (job.request.effect.name == untitled_name) {
        // An untitled effect may have been exported to the same files before it took its file's
        // name.
        job.output.supersede(job.request.target + ':' + file_stem_for(untitled_name));
    }
    Effect effect = game_part_of(job.effect, job.assets);
    pack_assets(effect, job);
    job.output.write(std::string{bundle_definition}, to_json(effect));
    // Until all else is in place, the old manifest stays, so that an engine does not import too
    // soon.
    const std::string manifest = job.stem + std::string{bundle_manifest_extension};
    if (const auto old = job.request.folder
                             ? read_file(*job.request.folder / manifest, limits::file_bytes)
                             : fail(Diagnostics{})) {
        job.output.write_interim(manifest, *old);
    }
    job.output.replace(std::string{callbacks::baked_programs_name});
    if (effect.exports.bundle.spirv) {
        write_bundle_shaders(job);
    }
    if (job.request.folder && !job.reuses_assets) {
        write_interim_bundle(job.output);
    }
    job.output.replace(std::string{builtin_pack_name});
    if (effect.exports.bundle.spirv) {
        pack_builtin_assets(effect, job.output);
    }
    job.output.write(manifest, manifest_of(job.output));
}

} // namespace mote
