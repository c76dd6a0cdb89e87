#include "assets/baked_file.hpp"
#include "assets/import/mesh/uri.hpp"
#include "core/embedded.hpp"
#include "effect/analysis/activity.hpp"
#include "effect/analysis/trigger_names.hpp"
#include "effect/io/effect_file.hpp"
#include "export/baking/export_playback.hpp"
#include "export/targets/bundle_assets.hpp"
#include "export/targets/bundle_shaders.hpp"
#include "export/writers/image_writer.hpp"
#include "export/writers/json_text.hpp"
#include "viewer/viewer.hpp"

#include <fmt/format.h>

namespace mote {
namespace {

/// Where src/web/page/page.html takes the effect.
constexpr std::string_view effect_marker = "<!--effect-->";

std::string replace_characters(std::string_view text,
                               const std::map<char, std::string_view>& replacements) {
    std::string replaced;
    for (const char character : text) {
        const auto found = replacements.find(character);
        replaced += found != replacements.end() ? found->second : std::string_view{&character, 1};
    }
    return replaced;
}

std::string still_of(ExportJob& job) {
    ExportPlayback playback{job, job.effect};
    playback.seek(job.effect.exports.html.still_time.value_or(default_preview_time(job.effect)));
    const Image still = playback.image(job.effect.camera, {960, 540}, true, true);
    job.show(still, 1);
    playback.add_limit_warnings();
    return to_data_uri(encode_jpeg(still), "image/jpeg");
}

/// Returns the files of a bundle that keeps its preview scene and track, each as a data URI.
Json bundle_of(ExportJob& job) {
    OutputFolder bundle{std::nullopt, "", false};
    ExportJob packing{job.request, job.effect,   job.device, job.assets, job.stem,
                      bundle,      job.observer, {},         {0.2, 1}};
    Effect effect = job.effect;
    effect.schema.clear();
    for (SoundCue& cue : effect.sounds) {
        if (std::exchange(cue.file, std::nullopt)) {
            job.warnings.push_back({ExportWarning::Kind::Dropped, "", "",
                                    fmt::format("the sound \"{}\": a page is silent", cue.name)});
        }
    }
    pack_assets(effect, packing);
    pack_builtin_assets(effect, bundle);
    bundle.write(std::string{bundle_definition}, to_json(effect));
    const auto programs = or_fail(list_viewer_programs({.files = bundle.staged(),
                                                        .name = std::string{bundle_definition},
                                                        .module_policy = ModuleFiles::Run}));
    bundle.write(std::string{callbacks::baked_programs_name},
                 or_fail(bake_programs(programs, packing)));

    Json files = Json::object();
    for (const std::string& name : bundle.names()) {
        files[name] = to_data_uri(or_fail(read_file(bundle.staged() / name, max_baked_bytes)));
    }
    return files;
}

Json parameter_control(const std::string& name, const NamedParameter& parameter) {
    const Parameter declared = parameter.declaration(name);
    const glm::dvec4& value = parameter.value;
    return {{"name", name},
            {"description", parameter.description},
            {"components", declared.components()},
            {"value", {value.x, value.y, value.z, value.w}},
            {"range", {declared.range.min, declared.range.max}},
            {"slider", {declared.slider.min, declared.slider.max}}};
}

/// src/web/page/effect_data.ts reads this.
Json page_data(ExportJob& job, const std::string& still) {
    const Effect& effect = job.effect;
    const Camera& camera = effect.camera;
    Json data{{"name", effect.name},
              {"length", preview_duration(effect)},
              {"stepRate", effect.step_rate},
              {"playsOn", loops_steadily(effect)},
              {"camera",
               {{"position", json_vector(camera.position)},
                {"target", json_vector(camera.target)},
                {"fov", camera.fov},
                {"height", camera.height.value_or(0)}}},
              {"parameters", Json::array()},
              {"triggers", trigger_names_of(effect)},
              {"states", Json::array()}};
    for (const auto& [name, parameter] : effect.parameters) {
        data["parameters"].push_back(parameter_control(name, parameter));
    }
    for (const State& state : effect.states) {
        data["states"].push_back(state.name);
    }
    data["still"] = still;
    data["files"] = bundle_of(job);
    return data;
}

} // namespace

void export_html(ExportJob& job) {
    const std::string still = still_of(job);
    std::string page{embedded_web_page().front().bytes};
    const std::size_t marker = page.find(effect_marker);
    if (marker == std::string::npos) {
        throw ExportFailure{"", "this build of Mote lacks the web runtime that a page needs",
                            "Run scripts/platforms --no-tests web, which builds it and Mote"};
    }
    // Without a "<", no name can end the title or the script that it is in.
    page.replace(
        marker, effect_marker.size(),
        fmt::format(R"(<title>{}</title><script id="effect" type="application/json">{}</script>)",
                    replace_characters(job.effect.name, {{'<', "&lt;"}, {'&', "&amp;"}}),
                    replace_characters(json_text(page_data(job, still), -1), {{'<', "\\u003c"}})));
    job.output.write("index.html", page);
}

} // namespace mote
