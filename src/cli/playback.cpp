#include "cli/playback.hpp"

#include "effect/assets.hpp"
#include "effect/effect_file.hpp"
#include "headless/context.hpp"

#include <algorithm>
#include <cmath>

namespace mote::cli {
namespace {

/// Half-way through the schedule shows most effects at their fullest, and need not take long.
double usual_time(const Effect& effect) {
    constexpr double longest = 3;
    return std::min(effect.duration / 2, longest);
}

void play(const Playback& playback, const RunOptions& run) {
    const Effect& effect = playback.effect;
    Simulation& simulation = playback.player.simulation();
    const double end = std::round(run.time.value_or(usual_time(effect)) * effect.step_rate);
    const double frame = 1 / run.fps.value_or(effect.step_rate);
    while (simulation.instance(playback.instance).clock.playhead + frame * effect.step_rate < end) {
        simulation.advance(frame);
        // A long run must not queue up without bound.
        playback.device->Flush();
    }
    simulation.play_to(playback.instance, end);
}

} // namespace

Result<CheckedEffect> load_checked(const std::filesystem::path& file) {
    return load_effect(file).and_then([&](Effect effect) -> Result<CheckedEffect> {
        FileAssets assets{file.parent_path()};
        if (Diagnostics faults = check_assets(effect, assets); !faults.empty()) {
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
    const auto context = HeadlessContext::create();
    if (!context) {
        return report(context.error(), Exit::NoOpenGl);
    }
    gl::Device& device = (*context)->device();
    const auto player = Player::create(device, loaded->effect, loaded->assets, run.path);
    if (!player) {
        return report(in_file(run.file, player.error()));
    }
    const Playback playback{device, loaded->effect, **player,
                            (*player)->simulation().add_instance(run.seed)};
    play(playback, run);
    try {
        return use(playback);
    } catch (const gl::DeviceError& error) {
        return report(
            {{.file = run.file, .cause = error.what(), .remedy = "Try a smaller --size"}});
    }
}

} // namespace mote::cli
