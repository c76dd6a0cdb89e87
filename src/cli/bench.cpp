#include "cli/playback.hpp"
#include "effect/json/node.hpp"
#include "gl/profile.hpp"
#include "gl/timing.hpp"
#include "sim/inspection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace mote::cli {
namespace {

using Figures = std::vector<std::pair<std::string, std::string>>;

std::string median_text(const std::vector<double>& times) {
    return fmt::format("{:.3f}", gl::median(times));
}

/// The median time of each pass in a frame, from the longest.
template <class Frame>
Figures time_passes(gl::Device& device, int frames, const Frame& frame) {
    std::map<std::string, std::vector<double>> times;
    for (int i = 0; i < frames; ++i) {
        gl::Profile profile{device};
        frame();
        for (const auto& [name, milliseconds] : profile.milliseconds) {
            times[name].push_back(milliseconds);
        }
    }
    Figures passes;
    for (const auto& [name, all] : times) {
        passes.emplace_back(name, median_text(all));
    }
    std::ranges::sort(passes, std::greater{},
                      [&](const auto& pass) { return gl::median(times.at(pass.first)); });
    return passes;
}

std::string as_text(const Figures& figures, std::string_view prefix = "") {
    std::string text;
    for (const auto& [name, value] : figures) {
        text += fmt::format("{}{:<{}} {}\n", prefix, name, prefix.empty() ? 13 : 24, value);
    }
    return text;
}

std::string as_json(const Figures& figures, std::string_view indent = "") {
    std::vector<std::string> lines;
    for (const auto& [name, value] : figures) {
        lines.push_back(fmt::format("{}  \"{}\": {}", indent, name, value));
    }
    return fmt::format("{{\n{}\n{}}}", fmt::join(lines, ",\n"), indent);
}

/// Fills `passes` from further frames, so that timing them does not slow the others.
Figures measure(const Playback& playback, glm::ivec2 size, int frames, Figures& passes) {
    gl::Device& device = playback.device;
    Simulation& simulation = playback.player.simulation();
    std::optional<Canvas> canvas{std::in_place, device, size};

    const View view{playback.effect.camera, size};
    const auto step = [&] { simulation.advance(1 / playback.effect.step_rate); };
    const auto draw = [&] {
        playback.player.draw(view, *canvas, {playback.effect.stage, false});
        canvas->develop(playback.effect.post);
    };
    // Drivers finish compiling a program when it is first used.
    gl::milliseconds_for(device, draw);

    std::vector<double> simulating;
    std::vector<double> drawing;
    std::vector<double> whole;
    for (int frame = 0; frame < frames; ++frame) {
        simulating.push_back(gl::milliseconds_for(device, step));
        drawing.push_back(gl::milliseconds_for(device, draw));
        whole.push_back(simulating.back() + drawing.back());
    }

    std::uint64_t alive = 0;
    std::uint64_t dropped = 0;
    std::uint64_t invalid = 0;
    for (const RunningEmitter& emitter : simulation.emitters()) {
        const Slice slice = read_slice(emitter, playback.instance);
        alive += emitter.compiled().is_trail ? 0 : slice.alive;
        dropped += slice.dropped;
        invalid += slice.invalid;
    }
    passes = time_passes(device, std::min(frames, 5), [&] {
        step();
        draw();
    });
    const std::size_t all_bytes = device.bytes();
    canvas.reset();
    return {
        {"alive", std::to_string(alive)},         {"dropped", std::to_string(dropped)},
        {"invalid", std::to_string(invalid)},     {"simulate_ms", median_text(simulating)},
        {"draw_ms", median_text(drawing)},        {"frame_ms", median_text(whole)},
        {"gpu_bytes", std::to_string(all_bytes)}, {"effect_bytes", std::to_string(device.bytes())}};
}

} // namespace

Exit bench(const RunOptions& run, const BenchOptions& options) {
    return with_playback(run, [&](const Playback& playback) {
        Figures passes;
        Figures figures = measure(playback, run.size, options.frames, passes);
        const std::string renderer = playback.device.renderer();
        figures.emplace_back("renderer", options.json ? json::quote(renderer) : renderer);

        if (options.json) {
            figures.emplace_back("pass_ms", as_json(passes, "  "));
        }
        std::cout << (options.json ? as_json(figures) + '\n'
                                   : as_text(figures) + as_text(passes, "pass_ms "));
        return finish_output();
    });
}

} // namespace mote::cli
