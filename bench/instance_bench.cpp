// Times libmote through its public interface. bench/instances builds and runs it.
#include "game_view.hpp"
#include "gpu/timing.hpp"
#include "headless/context.hpp"

#include <fmt/format.h>
#include <glm/ext.hpp>
#include <mote/mote.hpp>

#include <algorithm>
#include <cstdlib>
#include <list>

namespace {

using mote::gpu::median;
using mote::gpu::milliseconds_for;

/// 100,000 particles over a field of 20 by 10 metres, however they are divided.
struct Scenario {
    Scenario(GLADloadfunc loader, int count) : instances(count), context(loader) {
        const bool many = count > 1;
        effect = context.load_memory(fmt::format(
            R"({{"format": "mote", "version": 1, "emitters": [{{
                "spawn": [{{"type": "rate", "rate": {}}}], "shape": {{"type": "rectangle", "size": [{}, {}]}},
                "initial": {{"lifetime": 1, "speed": 5, "spread": 20, "size": 0.02}},
                "modules": [{{"type": "gravity"}}], "renderers": [{{"type": "billboard"}}]}}]}})",
            100'000 / count, many ? 1 : 20, many ? 1 : 10));
        for (int i = 0; i < count; ++i) {
            const glm::mat4 transform = glm::translate(
                glm::mat4{1},
                many ? glm::vec3{i % 20, 0, i / 20} - glm::vec3{9.5, 0, 4.5} : glm::vec3{0});
            handles.push_back(effect.play({.transform = glm::value_ptr(transform)}));
        }
        for (int frame = 0; frame < 15; ++frame) {
            context.update(0.1);
        }
    }

    int instances;
    mote::Context context;
    mote::EffectRef effect;
    std::vector<mote::InstanceRef> handles;
    std::vector<double> updates;
    std::vector<double> frames;
};

} // namespace

int main(int argc, char** argv) try {
    const auto headless = mote::HeadlessContext::create().value();
    mote::gpu::Device& device = headless->device();
    const mote::gpu::RenderTarget target{device, mote::gpu::PixelFormat::Half, {1280, 720}};
    const mote_view view = mote::bench::game_view(target, {0, 10, 18});

    std::list<Scenario> scenarios;
    scenarios.emplace_back(headless->loader(), 1);
    scenarios.emplace_back(headless->loader(), 200);
    for (long frame = std::max(argc > 1 ? std::strtol(argv[1], nullptr, 10) : 1, 1L); frame > 0;
         --frame) {
        for (Scenario& scenario : scenarios) {
            target.clear({0, 0, 0, 1});
            device.finish();
            scenario.updates.push_back(
                milliseconds_for(device, [&] { scenario.context.update(1.0 / 60); }));
            scenario.frames.push_back(scenario.updates.back() + milliseconds_for(device, [&] {
                                          scenario.context.draw(view);
                                      }));
        }
    }
    fmt::print("| instances | drawn | alive | ms an update | ms a frame | times one instance |\n| "
               "--- | --- | --- | --- | --- | --- |\n");
    for (const Scenario& scenario : scenarios) {
        std::uint32_t alive = 0;
        int drawn = 0;
        for (const mote::InstanceRef& handle : scenario.handles) {
            alive += handle.info().alive;
            drawn += handle.info().drawn ? 1 : 0;
        }
        fmt::print("| {} | {} | {} | {:.1f} | {:.1f} | {:.2f} |\n", scenario.instances, drawn,
                   alive, median(scenario.updates), median(scenario.frames),
                   median(scenario.frames) / median(scenarios.front().frames));
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
