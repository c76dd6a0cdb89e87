#include "export/export.hpp"

#include "core/names.hpp"
#include "effect/assets.hpp"
#include "effect/json/node.hpp"
#include "export/job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace mote {
namespace {

constexpr std::array<ExportTarget, 7> targets{{
    {"bundle", "Bundle",
     "The effect and all that it needs, for libmote. It plays exactly as here."},
    {"flipbook", "Flipbook", "A sheet of frames, for Unity, Unreal and any 2D engine."},
    {"frames", "Frames", "A sequence of pictures, or a video, through the saved view."},
    {"points", "Points", "The particles of one moment or several, as data."},
    {"godot4", "Godot 4", "A scene of GPUParticles3D nodes."},
    {"godot3", "Godot 3", "A scene of Particles nodes, for the GLES3 renderer."},
    {"quarks", "three.quarks", "A particle system for three.js."},
}};
constexpr std::array<void (*)(Job&), targets.size()> exporters{
    export_bundle, export_flipbook, export_frames, export_points,
    export_godot4, export_godot3,   export_quarks};

} // namespace

std::span<const ExportTarget> export_targets() {
    return targets;
}

bool exports_without_gpu(std::string_view target) {
    return target == "bundle";
}

std::string to_string(const Loss& loss) {
    constexpr std::array verdicts{"approximated", "dropped", "cannot run", "replaced"};
    std::string whose = loss.emitter.empty() ? "the effect"
                                             : (loss.others.empty() ? "emitter " : "emitters ") +
                                                   json::quote(loss.emitter);
    for (const std::string& other : loss.others) {
        whose += ' ' + json::quote(other);
    }
    return fmt::format("{}{}{}: {}: {}", whose, loss.module.empty() ? "" : ", ", loss.module,
                       verdicts.at(static_cast<std::size_t>(loss.kind)), loss.detail);
}

std::string ExportSummary::files_in_brief() const {
    return files.size() > 4 ? fmt::format("{} files", files.size())
                            : fmt::format("{}", fmt::join(files, ", "));
}

Result<ExportSummary> export_effect(const ExportOrder& order, gl::Device* device,
                                    const ExportWatcher& watcher) {
    try {
        FileAssets assets{order.asset_folder};
        if (Diagnostics faults = check_assets(order.effect, assets); !faults.empty()) {
            return fail(std::move(faults));
        }
        const std::string stem = file_stem_for(order.effect.name);
        OutputFolder output{order.folder, order.target + ':' + stem, order.overwrite};
        Job job{order.effect, order.consent, device, assets, stem, output, watcher};
        const auto* target = std::ranges::find(targets, order.target, &ExportTarget::name);
        exporters.at(static_cast<std::size_t>(target - targets.begin()))(job);
        job.progress(1);
        return ExportSummary{output.commit(), std::move(job.losses)};
    } catch (const ExportFailure& failure) {
        return fail(failure.faults);
    } catch (const gl::DeviceError& error) {
        return fail({.cause = error.what(), .remedy = "Try a smaller size"});
    }
}

} // namespace mote
