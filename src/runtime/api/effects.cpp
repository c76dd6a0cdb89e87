#include "effect/effect_file.hpp"
#include "effect/limits.hpp"
#include "runtime/api/boundary.hpp"

#include <fmt/core.h>

using namespace mote;
using namespace mote::api;

namespace {

namespace fs = std::filesystem;

/// Names are asked for from `folder`.
FileSource reading_through(const mote_effect_desc& desc, const fs::path& folder) {
    return FileSource{
        FileSource::Reader{[desc, folder](const std::string& name) -> Result<std::string> {
            const std::string path = (folder / name).generic_string();
            if (mote_bytes bytes{};
                desc.read_file != nullptr && desc.read_file(path.c_str(), &bytes, desc.user)) {
                return bytes.data != nullptr
                           ? std::string{static_cast<const char*>(bytes.data), bytes.size}
                           : "";
            }
            return fail({.file = path,
                         .cause = desc.read_file != nullptr ? "read_file has no such file"
                                                            : "an effect in memory has no folder",
                         .remedy = "Supply it through read_file"});
        }}};
}

mote_effect load(World& world, Script script, const mote_effect_desc& desc) {
    require(desc.reserve_instances <= limits::instances,
            fmt::format("an effect can have {} instances", limits::instances));
    script.consent = desc.allow_modules ? ModuleFiles::Run : ModuleFiles::Refuse;
    return {accepted(world.load(std::move(script), desc.reserve_instances))};
}

} // namespace

mote_result mote_effect_load(mote_context* context, const char* path, const mote_effect_desc* desc,
                             mote_effect* effect) {
    return on_gpu(context, __func__, [&](World& world) {
        given(effect, "effect") = {};
        const mote_effect_desc options = checked(desc);
        fs::path file{&given(path, "path")};
        if (std::error_code ignored; options.read_file != nullptr
                                         ? file.extension() != ".json"
                                         : fs::is_directory(file, ignored)) {
            file /= bundle_definition;
        }
        const fs::path folder = file.parent_path();
        *effect = load(
            world,
            {options.read_file != nullptr ? reading_through(options, folder) : FileSource{folder},
             file.filename().string()},
            options);
    });
}

mote_result mote_effect_load_memory(mote_context* context, const void* json, size_t size,
                                    const mote_effect_desc* desc, mote_effect* effect) {
    return on_gpu(context, __func__, [&](World& world) {
        given(effect, "effect") = {};
        const mote_effect_desc options = checked(desc);
        require(size <= limits::file_bytes, "size is more than an effect file may hold");
        *effect = load(world,
                       {.files = reading_through(options, {}),
                        .text = {&given(static_cast<const char*>(json), "json"), size}},
                       options);
    });
}

mote_result mote_effect_refresh(mote_context* context, mote_effect effect, bool* changed) {
    return on_gpu(context, __func__, [&](World& world) {
        bool unwanted = false;
        bool& answer = changed != nullptr ? *changed : unwanted;
        answer = false;
        answer = accepted(troupe_of(world, effect).refresh());
    });
}

mote_result mote_effect_get_info(mote_context* context, mote_effect effect,
                                 mote_effect_info* info) {
    return guarded(context, __func__, [&](World& world) {
        const Effect& loaded = troupe_of(world, effect).effect();
        given(info, "info") = {loaded.name.c_str(),
                               loaded.duration,
                               loaded.loop,
                               {static_cast<float>(loaded.post.exposure),
                                static_cast<float>(loaded.post.bloom),
                                static_cast<mote_tone_mapping>(loaded.post.tone_mapping)}};
    });
}

mote_result mote_effect_destroy(mote_context* context, mote_effect effect) {
    return guarded(context, __func__, [&](World& world) {
        static_cast<void>(troupe_of(world, effect));
        world.unload(effect.id);
    });
}
