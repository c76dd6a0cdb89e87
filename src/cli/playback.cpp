#include "cli/playback.hpp"

#include "assets/import/asset_warnings.hpp"
#include "core/paths.hpp"
#include "effect/analysis/activity.hpp"
#include "effect/composition/link_resolver.hpp"
#include "effect/io/effect_file.hpp"
#include "effect/io/effect_paths.hpp"
#include "effect/io/json/node.hpp"
#include "effect/model/asset_references.hpp"
#include "headless/any_device.hpp"
#include "sim/readback/inspection.hpp"
#include "sim/readback/limit_warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mote::cli {
namespace {

void play(const Playback& playback, const RunOptions& run) {
    const Effect& effect = playback.effect;
    Simulation& simulation = playback.player.simulation();
    const double end =
        simulation.effect().prewarm +
        std::round(run.time.value_or(default_preview_time(effect)) * effect.step_rate);
    const double frame = 1 / run.fps.value_or(effect.step_rate);
    const Instance& instance = simulation.instance(playback.instance);
    while (instance.is_prewarming() || instance.clock.playhead + frame * effect.step_rate < end) {
        simulation.advance(frame);
        // A long run must not queue up without bound.
        playback.device.backend().submit();
    }
    simulation.play_to(playback.instance, end);
}

/// Returns warnings about particles that were dropped, or that are not alive at the chosen time.
Diagnostics missing_particle_warnings(const Playback& playback, const RunOptions& run) {
    Diagnostics warnings;
    std::uint64_t alive = 0;
    for (const RunningEmitter& emitter : playback.player.simulation().emitters()) {
        const PoolSlice slice =
            read_slice(playback.player.simulation(), emitter, playback.instance);
        const std::string location = "emitter " + json::quote(emitter.compiled().name);
        alive += slice.alive;
        for (const Warning& limit :
             limit_warnings(emitter.compiled().id, counts_of(slice, emitter.capacity()))) {
            warnings.push_back({run.file, location, limit.cause, limit.hint});
        }
    }
    if (alive == 0 && !run.time) {
        warnings.push_back(
            {run.file, "",
             fmt::format("nothing is alive at {} s", default_preview_time(playback.effect)),
             "Choose a moment with --time"});
    }
    return warnings;
}

} // namespace

Result<CheckedEffect> load_checked(const std::filesystem::path& path) {
    const auto found = find_effect_file(path);
    const std::filesystem::path file = found.value_or(path);
    return found.and_then(read_effect_file)
        .and_then([&](const std::string& text) -> Result<CheckedEffect> {
            auto [effect, errors] = parse_effect_partially(text, file.parent_path(), file);
            Diagnostics warnings;
            if (errors.empty()) {
                Flattened flat = resolve_links(effect, file.parent_path(), file);
                errors = to_diagnostics(flat.errors, effect);
                warnings = to_diagnostics(flat.warnings, effect);
                effect = std::move(flat.effect);
            }
            const auto compiled = errors.empty() ? compile(effect) : fail(Diagnostics{});
            FileAssets assets{file.parent_path()};
            std::ranges::copy(check_assets(effect, assets), std::back_inserter(errors));
            if (!compiled) {
                std::ranges::copy(compiled.error(), std::back_inserter(errors));
            }
            if (!errors.empty()) {
                return fail(in_file(to_utf8(file), std::move(errors)));
            }
            return CheckedEffect{std::move(effect), std::move(assets), file, std::move(warnings)};
        });
}

void warn_of_omissions(CheckedEffect& loaded, const MessageSink& sink) {
    warn(in_file(to_utf8(loaded.file), loaded.flattening_warnings), sink);
    warn(in_file(to_utf8(loaded.file),
                 to_diagnostics(import_warnings(loaded.effect, loaded.assets), loaded.effect)),
         sink);
}

Exit with_playback(const RunOptions& run, const std::function<Exit(const Playback&)>& use,
                   const MessageSink& sink) {
    auto loaded = load_checked(run.file);
    if (!loaded) {
        return report(loaded.error(), Exit::BadInput, sink);
    }
    warn_of_omissions(*loaded, sink);
    if (const Result<> set = set_parameters(loaded->effect.parameters, run.assignments); !set) {
        return report(in_file(run.file, set.error()), Exit::BadInput, sink);
    }
    const auto context = create_headless_device(run.api);
    if (!context) {
        return report(context.error(), Exit::NoDevice, sink);
    }
    gpu::Device& device = **context;
    const auto player =
        Player::create(device, loaded->effect, loaded->assets, run.path, run.modules);
    if (!player) {
        return report(in_file(run.file, player.error()), Exit::BadInput, sink);
    }
    try {
        (*player)->simulation().set_quality(run.quality);
        const Playback playback{device, loaded->effect, **player,
                                (*player)->simulation().add_instance(run.seed)};
        play(playback, run);
        warn(missing_particle_warnings(playback, run), sink);
        return use(playback);
    } catch (const gpu::DeviceError& error) {
        return report({{.file = run.file, .cause = error.what(), .hint = "Try a smaller --size"}},
                      Exit::BadInput, sink);
    }
}

} // namespace mote::cli
