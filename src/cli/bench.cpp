#include "cli/playback.hpp"
#include "effect/io/json/node.hpp"
#include "gpu/profile.hpp"
#include "gpu/timing.hpp"
#include "sim/readback/inspection.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>

namespace mote::cli {
namespace {

using Metrics = std::vector<std::pair<std::string, std::string>>;

std::string median_text(const std::vector<double>& times) {
    return fmt::format("{:.3f}", gpu::median(times));
}

/// Returns the median time of each pass in a frame, the longest first.
template <class Frame>
Metrics time_passes(gpu::Device& device, int frames, const Frame& frame) {
    std::map<std::string, std::vector<double>> times;
    for (int i = 0; i < frames; ++i) {
        gpu::Profile profile{device};
        frame();
        for (const auto& [name, milliseconds] : profile.milliseconds) {
            times[name].push_back(milliseconds);
        }
    }
    Metrics passes;
    for (const auto& [name, all] : times) {
        passes.emplace_back(name, median_text(all));
    }
    std::ranges::sort(passes, std::greater{},
                      [&](const auto& pass) { return gpu::median(times.at(pass.first)); });
    return passes;
}

std::string as_text(const Metrics& metrics, std::string_view prefix = "") {
    std::string text;
    for (const auto& [name, value] : metrics) {
        text += fmt::format("{}{:<{}} {}\n", prefix, name, prefix.empty() ? 13 : 24, value);
    }
    return text;
}

std::string as_json(const Metrics& metrics, std::string_view indent = "") {
    std::vector<std::string> lines;
    for (const auto& [name, value] : metrics) {
        lines.push_back(fmt::format("{}  \"{}\": {}", indent, name, value));
    }
    return fmt::format("{{\n{}\n{}}}", fmt::join(lines, ",\n"), indent);
}

/// `passes` is filled from additional frames, so that profiling does not slow the frames that are
/// timed.
Metrics measure(const Playback& playback, glm::ivec2 size, int frames, Metrics& passes) {
    gpu::Device& device = playback.device;
    Simulation& simulation = playback.player.simulation();
    std::optional<FrameTargets> targets{std::in_place, device, size};

    const View view{playback.effect.camera, size};
    const auto step = [&] { simulation.advance(1 / playback.effect.step_rate); };
    const auto draw = [&] {
        playback.player.draw(view, *targets, {playback.effect.scene, false});
        targets->post_process(playback.effect.post);
    };
    // Drivers finish compiling a program when it is first used.
    gpu::milliseconds_for(device, draw);

    std::vector<double> simulating;
    std::vector<double> drawing;
    std::vector<double> totals;
    for (int frame = 0; frame < frames; ++frame) {
        simulating.push_back(gpu::milliseconds_for(device, step));
        drawing.push_back(gpu::milliseconds_for(device, draw));
        totals.push_back(simulating.back() + drawing.back());
    }

    std::uint64_t alive = 0;
    std::uint64_t dropped = 0;
    std::uint64_t invalid = 0;
    for (const RunningEmitter& emitter : simulation.emitters()) {
        const PoolSlice slice = read_slice(simulation, emitter, playback.instance);
        alive += emitter.compiled().is_trail ? 0 : slice.alive;
        dropped += slice.dropped;
        invalid += slice.invalid;
    }
    passes = time_passes(device, std::min(frames, 5), [&] {
        step();
        draw();
    });
    const std::size_t all_bytes = device.bytes();
    targets.reset();
    return {
        {"alive", std::to_string(alive)},         {"dropped", std::to_string(dropped)},
        {"invalid", std::to_string(invalid)},     {"simulate_ms", median_text(simulating)},
        {"draw_ms", median_text(drawing)},        {"frame_ms", median_text(totals)},
        {"gpu_bytes", std::to_string(all_bytes)}, {"effect_bytes", std::to_string(device.bytes())}};
}

} // namespace

Exit bench(const RunOptions& run, const BenchOptions& options) {
    return with_playback(run, [&](const Playback& playback) {
        Metrics passes;
        Metrics metrics = measure(playback, run.size, options.frames, passes);
        const std::string renderer = playback.device.name();
        metrics.emplace_back("renderer", options.json ? json::quote(renderer) : renderer);

        if (options.json) {
            metrics.emplace_back("pass_ms", as_json(passes, "  "));
        }
        std::cout << (options.json ? as_json(metrics) + '\n'
                                   : as_text(metrics) + as_text(passes, "pass_ms "));
        return finish_output();
    });
}

} // namespace mote::cli
