// Times a step of ever larger flocks at one density, and one whose search looks at every boid.
// bench/flocking builds and runs it.
#include "effect/effect_file.hpp"
#include "gl/timing.hpp"
#include "headless/context.hpp"
#include "sim/inspection.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>
#include <deque>

namespace {

using namespace mote;

constexpr double boids_a_cubic_metre = 3; // About 12 within its radius.

/// In place of shaders/lib/neighbours/rows.glsl.
constexpr std::string_view all_pairs = R"(const int ROWS = 1;
Row row_of(Search search, int row) {
    return Row(search.whole.x, search.whole.y - search.whole.x, search.whole.y - search.whole.x);
}
)";

struct Flock {
    Flock(gl::Device& device, std::uint32_t boids, bool by_grid)
        : count(boids), gridded(by_grid), simulation(device, compiled(), {}) {
        simulation.play_to(simulation.add_instance(), 2);
        device->Finish();
    }

    [[nodiscard]] std::shared_ptr<const CompiledEffect> compiled() const {
        const std::string text = fmt::format(
            R"({{"format": "mote", "version": 1, "emitters": [{{"spawn": [{{"type": "burst", "count": {0}, "once": true}}],
                "shape": {{"type": "box", "size": [{1}, {1}, {1}]}}, "initial": {{"lifetime": 1000, "speed": 2, "spread": 180}},
                "modules": [{{"type": "flock", "radius": 1}}]}}]}})",
            count, std::cbrt(count / boids_a_cubic_metre));
        auto effect =
            std::make_shared<CompiledEffect>(*compile(parse_effect(text).value()).value());
        if (!gridded) {
            effect->emitters.front().chunks["rows"] = all_pairs;
        }
        return effect;
    }

    std::uint32_t count;
    bool gridded;
    Simulation simulation;
    std::vector<double> times;
};

} // namespace

int main(int argc, char** argv) try {
    const auto context = HeadlessContext::create().value();
    gl::Device& device = context->device();
    std::deque<Flock> flocks;
    for (const std::uint32_t count : {50'000U, 100'000U, 1'000'000U}) {
        flocks.emplace_back(device, count, true);
    }
    flocks.emplace_back(device, flocks.front().count, false);

    for (long round = std::max(argc > 1 ? std::strtol(argv[1], nullptr, 10) : 1, 1L); round > 0;
         --round) {
        for (Flock& flock : flocks) {
            flock.times.push_back(
                gl::milliseconds_for(device, [&] { flock.simulation.advance(1.0 / 60); }));
        }
    }
    fmt::print("| boids | search | ms a step | times the first | searches capped |\n| --- | --- | "
               "--- | --- | --- |\n");
    for (const Flock& flock : flocks) {
        fmt::print("| {} | {} | {:.1f} | {:.1f} | {} |\n", flock.count,
                   flock.gridded ? "grid" : "all pairs", gl::median(flock.times),
                   gl::median(flock.times) / gl::median(flocks.front().times),
                   read_slice(flock.simulation.emitters().front(), {}).crowded);
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
