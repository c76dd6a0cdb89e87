#include "cli/playback.hpp"

#include "core/files.hpp"
#include "effect/activity.hpp"
#include "effect/assets.hpp"
#include "effect/effect_file.hpp"
#include "effect/json/node.hpp"
#include "effect/limits.hpp"
#include "headless/context.hpp"
#include "sim/inspection.hpp"
#include "sim/mishaps.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace mote::cli {
namespace {

void play(const Playback& playback, const RunOptions& run) {
    const Effect& effect = playback.effect;
    Simulation& simulation = playback.player.simulation();
    const double end = simulation.effect().prewarm +
                       std::round(run.time.value_or(usual_time(effect)) * effect.step_rate);
    const double frame = 1 / run.fps.value_or(effect.step_rate);
    const Instance& instance = simulation.instance(playback.instance);
    while (instance.warming() || instance.clock.playhead + frame * effect.step_rate < end) {
        simulation.advance(frame);
        // A long run must not queue up without bound.
        playback.device->Flush();
    }
    simulation.play_to(playback.instance, end);
}

/// What a user would want to know about the particles that are not there.
Diagnostics absences(const Playback& playback, const RunOptions& run) {
    Diagnostics doubts;
    std::uint64_t alive = 0;
    for (const RunningEmitter& emitter : playback.player.simulation().emitters()) {
        const Slice slice = read_slice(emitter, playback.instance);
        const std::string place = "emitter " + json::quote(emitter.compiled().name);
        alive += slice.alive;
        for (const Doubt& mishap :
             mishaps_of(emitter.compiled().id, population_of(slice, emitter.capacity()))) {
            doubts.push_back({run.file, place, mishap.cause, mishap.remedy});
        }
    }
    if (alive == 0 && !run.time) {
        doubts.push_back({run.file, "",
                          fmt::format("nothing is alive at {} s", usual_time(playback.effect)),
                          "Choose a moment with --time"});
    }
    return doubts;
}

} // namespace

Result<CheckedEffect> load_checked(const std::filesystem::path& file) {
    return read_file(file, limits::file_bytes)
        .and_then([&](const std::string& text) -> Result<CheckedEffect> {
            auto [effect, faults] = parse_what_can_be(text, file.parent_path());
            const auto compiled = faults.empty() ? compile(effect) : fail(Diagnostics{});
            FileAssets assets{file.parent_path()};
            std::ranges::copy(check_assets(effect, assets), std::back_inserter(faults));
            if (!compiled) {
                std::ranges::copy(compiled.error(), std::back_inserter(faults));
            }
            if (!faults.empty()) {
                return fail(in_file(file.string(), std::move(faults)));
            }
            return CheckedEffect{std::move(effect), std::move(assets)};
        });
}

Exit with_playback(const RunOptions& run, const std::function<Exit(const Playback&)>& use) {
    auto loaded = load_checked(run.file);
    if (!loaded) {
        return report(loaded.error());
    }
    if (const Result<> set = set_parameters(loaded->effect.parameters, run.assignments); !set) {
        return report(in_file(run.file, set.error()));
    }
    const auto context = HeadlessContext::create();
    if (!context) {
        return report(context.error(), Exit::NoOpenGl);
    }
    gl::Device& device = (*context)->device();
    const auto player =
        Player::create(device, loaded->effect, loaded->assets, run.path, run.modules);
    if (!player) {
        return report(in_file(run.file, player.error()));
    }
    try {
        const Playback playback{device, loaded->effect, **player,
                                (*player)->simulation().add_instance(run.seed)};
        play(playback, run);
        warn(absences(playback, run));
        return use(playback);
    } catch (const gl::DeviceError& error) {
        return report(
            {{.file = run.file, .cause = error.what(), .remedy = "Try a smaller --size"}});
    }
}

} // namespace mote::cli
