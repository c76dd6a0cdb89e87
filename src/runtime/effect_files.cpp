#include "runtime/effect_files.hpp"

#include "effect/io/effect_file.hpp"
#include "effect/io/effect_paths.hpp"
#include "effect/model/asset_references.hpp"

namespace mote {

EffectFiles::EffectFiles(EffectSource source) : source_(std::move(source)), assets_(source_.files) {
    assets_.find_host_texture = source_.find_host_texture;
}

Diagnostics EffectFiles::with_file_name(Diagnostics errors) const {
    return in_file(source_.name ? source_.files.path_of(*source_.name).string()
                                : "the effect in memory",
                   std::move(errors));
}

Result<Effect> EffectFiles::read() {
    return (source_.name ? source_.files.read(*source_.name, limits::file_bytes) : source_.text)
        .and_then([&](const std::string& text) {
            return parse_effect(text, source_.files, source_.file);
        })
        .and_then([&](Effect effect) -> Result<Effect> {
            effect.name = name_of(effect, source_.file);
            module_files_ = effect.module_files;
            read_at_ = file_times();
            Diagnostics errors = check_assets(effect, assets_);
            return errors.empty() ? Result<Effect>{std::move(effect)} : fail(std::move(errors));
        })
        .map_error([&](const Diagnostics& errors) { return with_file_name(errors); });
}

std::vector<std::filesystem::file_time_type> EffectFiles::file_times() const {
    std::vector times{source_.files.time_of(source_.name.value_or(""))};
    for (const ModuleTypePtr& type : module_files_) {
        times.push_back(source_.files.time_of(type->file));
    }
    return times;
}

bool EffectFiles::have_changed() {
    const bool assets_changed = assets_.evict_changed();
    return std::exchange(read_at_, file_times()) != file_times() || assets_changed;
}

} // namespace mote
