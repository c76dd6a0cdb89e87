// Times a step of ever larger flocks at one density, and one whose search looks at every boid.
// bench/flocking builds and runs it.
#include "effect/io/effect_file.hpp"
#include "gpu/timing.hpp"
#include "headless/context.hpp"
#include "sim/readback/inspection.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <deque>

namespace {

using namespace mote;

constexpr double boids_per_cubic_metre = 3; // About 12 within its radius.

/// This replaces shaders/lib/neighbours/rows.glsl.
constexpr std::string_view all_pairs = R"(const int CELL_ROWS = 1;
CellRow cell_row_of(NeighbourQuery query, int row) {
    uint count = query.instance_range.y - query.instance_range.x;
    return CellRow(query.instance_range.x, count, count);
}
)";

struct Flock {
    Flock(gpu::Device& device, std::uint32_t boids, bool by_grid)
        : count(boids), uses_grid(by_grid), simulation(device, compiled(), {}) {
        simulation.play_to(simulation.add_instance(), 2);
        device.finish();
    }

    [[nodiscard]] std::shared_ptr<const CompiledEffect> compiled() const {
        const std::string text = fmt::format(
            R"({{"format": "mote", "version": 1, "emitters": [{{"spawn": [{{"type": "burst", "count": {0}, "once": true}}],
                "shape": {{"type": "box", "size": [{1}, {1}, {1}]}}, "initial": {{"lifetime": 1000, "speed": 2, "spread": 180}},
                "modules": [{{"type": "flock", "radius": 1}}]}}]}})",
            count, std::cbrt(count / boids_per_cubic_metre));
        auto effect =
            std::make_shared<CompiledEffect>(*compile(parse_effect(text).value()).value());
        if (!uses_grid) {
            effect->emitters.front().generated_code["rows"] = all_pairs;
        }
        return effect;
    }

    std::uint32_t count;
    bool uses_grid;
    Simulation simulation;
    std::vector<double> times;
};

} // namespace

int main(int argc, char** argv) try {
    const auto context = HeadlessContext::create().value();
    gpu::Device& device = context->device();
    std::deque<Flock> flocks;
    for (const std::uint32_t count : {50'000U, 100'000U, 1'000'000U}) {
        flocks.emplace_back(device, count, true);
    }
    flocks.emplace_back(device, flocks.front().count, false);

    for (long round = std::max(argc > 1 ? std::strtol(argv[1], nullptr, 10) : 1, 1L); round > 0;
         --round) {
        for (Flock& flock : flocks) {
            flock.times.push_back(
                gpu::milliseconds_for(device, [&] { flock.simulation.advance(1.0 / 60); }));
        }
    }
    fmt::print("| boids | search | ms a step | times the first | searches capped |\n| --- | --- | "
               "--- | --- | --- |\n");
    for (const Flock& flock : flocks) {
        fmt::print("| {} | {} | {:.1f} | {:.1f} | {} |\n", flock.count,
                   flock.uses_grid ? "grid" : "all pairs", gpu::median(flock.times),
                   gpu::median(flock.times) / gpu::median(flocks.front().times),
                   read_slice(flock.simulation, flock.simulation.emitters().front(), {})
                       .overflowed_queries);
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
