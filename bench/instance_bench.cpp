// Times libmote through its public interface. bench/instances builds and runs it.
#include "gl/texture.hpp"
#include "gl/timing.hpp"
#include "headless/context.hpp"

#include <fmt/core.h>
#include <glm/ext.hpp>
#include <mote/mote.hpp>

#include <algorithm>
#include <cstdlib>
#include <list>

namespace {

using mote::gl::median;
using mote::gl::milliseconds_for;

/// 100,000 particles over a field of 20 by 10 metres, however they are divided.
struct Crowd {
    Crowd(GLADloadfunc loader, int count) : instances(count), context(loader) {
        const bool many = count > 1;
        effect = context.load_memory(fmt::format(
            R"({{"format": "mote", "version": 1, "emitters": [{{
                "spawn": [{{"type": "rate", "rate": {}}}], "shape": {{"type": "rectangle", "size": [{}, {}]}},
                "initial": {{"lifetime": 1, "speed": 5, "spread": 20, "size": 0.02}},
                "modules": [{{"type": "gravity"}}], "renderers": [{{"type": "billboard"}}]}}]}})",
            100'000 / count, many ? 1 : 20, many ? 1 : 10));
        for (int i = 0; i < count; ++i) {
            const glm::mat4 place = glm::translate(
                glm::mat4{1},
                many ? glm::vec3{i % 20, 0, i / 20} - glm::vec3{9.5, 0, 4.5} : glm::vec3{0});
            members.push_back(effect.play({.transform = glm::value_ptr(place)}));
        }
        for (int frame = 0; frame < 15; ++frame) {
            context.update(0.1);
        }
    }

    int instances;
    mote::Context context;
    mote::EffectRef effect;
    std::vector<mote::InstanceRef> members;
    std::vector<double> updates;
    std::vector<double> frames;
};

} // namespace

int main(int argc, char** argv) try {
    const auto headless = mote::HeadlessContext::create().value();
    mote::gl::Device& device = headless->device();
    const mote::gl::Target target{device, mote::gl::Pixel::Half, {1280, 720}};
    mote_view view{.target = {target.window(false).framebuffer, 0, 0, 1280, 720}};
    std::copy_n(glm::value_ptr(glm::lookAt(glm::vec3{0, 10, 18}, {0, 0, 0}, {0, 1, 0})), 16,
                view.world_to_camera);
    std::copy_n(glm::value_ptr(glm::perspective(0.8F, 16.0F / 9, 0.1F, 100.0F)), 16,
                view.projection);

    std::list<Crowd> crowds;
    crowds.emplace_back(headless->loader(), 1);
    crowds.emplace_back(headless->loader(), 200);
    for (long frame = std::max(argc > 1 ? std::strtol(argv[1], nullptr, 10) : 1, 1L); frame > 0;
         --frame) {
        for (Crowd& crowd : crowds) {
            target.clear({0, 0, 0, 1});
            device->Finish();
            crowd.updates.push_back(
                milliseconds_for(device, [&] { crowd.context.update(1.0 / 60); }));
            crowd.frames.push_back(crowd.updates.back() +
                                   milliseconds_for(device, [&] { crowd.context.draw(view); }));
        }
    }
    fmt::print("| instances | drawn | alive | ms an update | ms a frame | times one instance |\n| "
               "--- | --- | --- | --- | --- | --- |\n");
    for (const Crowd& crowd : crowds) {
        std::uint32_t alive = 0;
        int drawn = 0;
        for (const mote::InstanceRef& member : crowd.members) {
            alive += member.info().alive;
            drawn += member.info().drawn ? 1 : 0;
        }
        fmt::print("| {} | {} | {} | {:.1f} | {:.1f} | {:.2f} |\n", crowd.instances, drawn, alive,
                   median(crowd.updates), median(crowd.frames),
                   median(crowd.frames) / median(crowds.front().frames));
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
