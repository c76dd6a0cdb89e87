#include "runtime/effect_files.hpp"

#include "assets/baked_file.hpp"
#include "callbacks/backend.hpp"
#include "core/hash.hpp"
#include "core/paths.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/io/effect_paths.hpp"
#include "effect/model/asset_references.hpp"

namespace mote {
namespace {

// Indices into `file_stamps`.
constexpr std::size_t programs_stamp = 0;
constexpr std::size_t definition_stamp = 1;

} // namespace

EffectFiles::EffectFiles(EffectSource source)
    : source_(std::move(source)), assets_(source_.files),
      links_(source_.files, source_.name.value_or("")) {
    assets_.find_host_texture = source_.find_host_texture;
}

Diagnostics EffectFiles::with_file_name(Diagnostics errors) const {
    return in_file(source_.name ? to_utf8(source_.files.path_of(*source_.name))
                                : "the effect in memory",
                   std::move(errors));
}

Result<std::string> EffectFiles::read_text() const {
    return source_.name ? source_.files.read(*source_.name, limits::file_bytes) : source_.text;
}

Result<Effect> EffectFiles::read() {
    // Each stamp is taken before its file is read, so that a write in between is not missed.
    const std::int64_t stamp = source_.files.stamp_of(source_.name.value_or(""));
    const Result<std::string> current = read_text();
    text_hash_ = hash_text_64(current.value_or(""));
    return current
        .and_then([&](const std::string& text) {
            return parse_effect(text, source_.files, source_.file);
        })
        .and_then([&](const Effect& effect) { return playable(links_.resolve(effect), effect); })
        .and_then([&](Effect effect) -> Result<Effect> {
            effect.name = name_of(effect, source_.file);
            module_files_ = effect.module_files;
            read_at_ = file_stamps();
            read_at_[definition_stamp] = stamp;
            Diagnostics errors = check_assets(effect, assets_);
            return errors.empty() ? Result<Effect>{std::move(effect)} : fail(std::move(errors));
        })
        .map_error([&](const Diagnostics& errors) { return with_file_name(errors); });
}

Result<> EffectFiles::provide_programs(gpu::Device& device) {
    if (device.features().shader_compiler) {
        return {};
    }
    const std::string name{callbacks::baked_programs_name};
    const std::int64_t stamp = source_.files.stamp_of(name);
    return source_.files.read(name, max_baked_bytes)
        .map_error([](Diagnostics errors) {
            errors.front().hint = "Only OpenGL compiles shaders as it loads an effect. Export the "
                                  "effect as a bundle with this version of Mote, and load that";
            return errors;
        })
        .and_then([&](const std::string& bytes) { return callbacks::read_baked_programs(bytes); })
        .map([&](callbacks::BakedPrograms programs) {
            programs_ = std::make_shared<const callbacks::BakedPrograms>(std::move(programs));
            dynamic_cast<callbacks::Backend&>(device.backend()).add_programs(programs_);
            read_at_[programs_stamp] = stamp;
        })
        .map_error([&](Diagnostics errors) {
            return in_file(to_utf8(source_.files.path_of(name)), std::move(errors));
        });
}

std::vector<std::int64_t> EffectFiles::file_stamps() const {
    std::vector stamps{
        programs_ ? source_.files.stamp_of(std::string{callbacks::baked_programs_name}) : 0,
        source_.files.stamp_of(source_.name.value_or(""))};
    for (const ModuleTypePtr& type : module_files_) {
        stamps.push_back(source_.files.stamp_of(type->file));
    }
    return stamps;
}

bool EffectFiles::have_changed() {
    const bool assets_changed = assets_.evict_changed();
    const std::vector<std::int64_t> stamps = file_stamps();
    const bool links_changed = links_.evict_changed();
    return std::exchange(read_at_, stamps) != stamps || assets_changed || links_changed;
}

bool EffectFiles::replaced_since_read() {
    // Two files that were written within a few milliseconds can have the same stamp.
    if (hash_text_64(read_text().value_or("")) == text_hash_) {
        return false;
    }
    read_at_.clear();
    forget_assets(); // The cache keeps failures too.
    return true;
}

void EffectFiles::forget_assets() {
    links_ = LinkResolver{source_.files, source_.name.value_or("")};
    assets_ = AssetCache{source_.files};
    assets_.find_host_texture = source_.find_host_texture;
}

} // namespace mote
