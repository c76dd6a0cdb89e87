#include "export/export.hpp"

#include "assets/import/asset_warnings.hpp"
#include "core/names.hpp"
#include "core/paths.hpp"
#include "effect/composition/link_resolver.hpp"
#include "effect/io/effect_paths.hpp"
#include "effect/io/json/node.hpp"
#include "effect/model/asset_references.hpp"
#include "export/engines/own_schedules.hpp"
#include "export/export_job.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace mote {
namespace {

#define MOTE_ENTRY(name, Type, needs_gpu, is_bake, title, description)                             \
    ExportTarget{#name, title, description, needs_gpu, is_bake, export_##name},
constexpr std::array targets{MOTE_FOR_EACH_EXPORT_TARGET(MOTE_ENTRY)};
#undef MOTE_ENTRY

void report_omissions(ExportJob& job) {
    for (const Warning& warning : import_warnings(job.effect, job.assets)) {
        if (warning.where.module.starts_with("sounds[") && job.request.target != "bundle") {
            continue; // No other export has sound.
        }
        const Emitter* emitter = find_emitter(job.effect, warning.where.emitter);
        const Module* module = find_module(job.effect, warning.where);
        job.warnings.push_back({ExportWarning::Kind::Dropped,
                                emitter != nullptr ? emitter->name : "",
                                module != nullptr ? module->type->id : "", warning.cause});
    }
}

void report_flattening(ExportJob& job, const std::vector<Warning>& warnings) {
    for (const Warning& warning : warnings) {
        const Emitter* emitter = find_emitter(job.request.effect, warning.where.emitter);
        job.warnings.push_back({ExportWarning::Kind::Approximated,
                                emitter != nullptr ? emitter->name : warning.where.emitter, "",
                                warning.cause});
    }
    for_each_emitter(job.effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
        if (job.request.hidden.contains(emitter.id)) {
            job.warnings.push_back({ExportWarning::Kind::Included, emitter.name, "",
                                    "it is hidden by Mute or Solo, which exports ignore. Switch it "
                                    "off to leave it out"});
        }
    });
}

} // namespace

std::span<const ExportTarget> export_targets() {
    return targets;
}

const ExportTarget& export_target(std::string_view name) {
    const auto* found = std::ranges::find(targets, name, &ExportTarget::name);
    return targets.at(static_cast<std::size_t>(found - targets.begin()));
}

std::string to_string(const ExportWarning& warning) {
    constexpr std::array verdicts{"approximated", "dropped", "cannot run", "replaced", "included"};
    std::string whose =
        warning.emitter.empty()
            ? "the effect"
            : (warning.others.empty() ? "emitter " : "emitters ") + json::quote(warning.emitter);
    for (const std::string& other : warning.others) {
        whose += ' ' + json::quote(other);
    }
    return fmt::format("{}{}{}: {}: {}", whose, warning.module.empty() ? "" : ", ", warning.module,
                       verdicts.at(static_cast<std::size_t>(warning.kind)), warning.detail);
}

std::string ExportSummary::describe_files() const {
    return files.size() > 4 ? fmt::format("{} files", files.size())
                            : fmt::format("{}", fmt::join(files, ", "));
}

Result<ExportSummary> export_effect(const ExportRequest& request, gpu::Device* device,
                                    const ExportObserver& observer) {
    try {
        const Flattened flat =
            LinkResolver{request.asset_folder, to_utf8(request.file.filename())}.resolve(
                request.effect);
        Effect effect = or_fail(playable(flat, request.effect));
        FileAssets assets{request.asset_folder};
        if (Diagnostics errors = check_assets(effect, assets); !errors.empty()) {
            return fail(std::move(errors));
        }
        effect.name = name_of(request.effect, request.file);
        if (!export_target(request.target).is_bake) {
            effect.preview_track.clear();
        }
        const bool is_converted =
            !export_target(request.target).is_bake && request.target != "bundle";
        std::vector<ExportWarning> warnings =
            is_converted ? merge_own_schedules(effect) : std::vector<ExportWarning>{};
        const std::string stem = file_stem_for(effect.name);
        OutputFolder output{request.folder, request.target + ':' + stem, request.overwrite};
        ExportJob job{request, effect, device, assets, stem, output, observer};
        job.warnings = std::move(warnings);
        export_target(request.target).run(job);
        report_flattening(job, flat.warnings);
        report_omissions(job);
        job.progress(1);
        output.commit();
        return ExportSummary{output.names(), std::move(job.warnings)};
    } catch (const ExportFailure& failure) {
        return fail(failure.errors);
    } catch (const gpu::DeviceError& error) {
        return fail({.cause = error.what(), .hint = "Try a smaller size"});
    }
}

} // namespace mote
