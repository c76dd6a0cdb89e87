#include "cli/playback.hpp"
#include "effect/json/node.hpp"
#include "gl/timing.hpp"
#include "sim/inspection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace mote::cli {
namespace {

using Figures = std::vector<std::pair<std::string_view, std::string>>;

std::string median_text(const std::vector<double>& times) {
    return fmt::format("{:.3f}", gl::median(times));
}

Figures measure(const Playback& playback, glm::ivec2 size, int frames) {
    gl::Device& device = playback.device;
    Simulation& simulation = playback.player.simulation();
    const std::size_t bytes_before_canvas = device.bytes();
    const Canvas canvas{device, size};
    const std::size_t canvas_bytes = device.bytes() - bytes_before_canvas;

    const View view{playback.effect.camera, size};
    const auto step = [&] { simulation.advance(1 / playback.effect.step_rate); };
    const auto draw = [&] {
        playback.player.draw(view, canvas, {playback.effect.stage, false});
        canvas.develop(playback.effect.post);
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
    return {{"alive", std::to_string(alive)},
            {"dropped", std::to_string(dropped)},
            {"invalid", std::to_string(invalid)},
            {"simulate_ms", median_text(simulating)},
            {"draw_ms", median_text(drawing)},
            {"frame_ms", median_text(whole)},
            {"gpu_bytes", std::to_string(device.bytes())},
            {"effect_bytes", std::to_string(device.bytes() - canvas_bytes)}};
}

} // namespace

Exit bench(const RunOptions& run, const BenchOptions& options) {
    return with_playback(run, [&](const Playback& playback) {
        Figures figures = measure(playback, run.size, options.frames);
        const std::string renderer = playback.device.renderer();
        figures.emplace_back("renderer", options.json ? json::quote(renderer) : renderer);

        std::vector<std::string> lines;
        for (const auto& [name, value] : figures) {
            lines.push_back(options.json ? fmt::format("  \"{}\": {}", name, value)
                                         : fmt::format("{:<14}{}", name, value));
        }
        std::cout << (options.json ? fmt::format("{{\n{}\n}}\n", fmt::join(lines, ",\n"))
                                   : fmt::format("{}\n", fmt::join(lines, "\n")));
        return finish_output();
    });
}

} // namespace mote::cli
