// Counts and times the steps that seeks take. bench/scrubbing builds and runs it.
#include "assets/import/file_assets.hpp"
#include "effect/io/effect_file.hpp"
#include "gpu/timing.hpp"
#include "headless/context.hpp"
#include "runtime/player.hpp"
#include "sim/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <random>

namespace {

using namespace mote;

constexpr std::uint64_t length = 600; // Ten seconds.
constexpr std::string_view fountain_100k = R"({"format": "mote", "version": 1, "duration": 10,
    "emitters": [{"spawn": [{"type": "rate", "rate": 50000}],
                  "initial": {"lifetime": 2, "speed": {"min": 6, "max": 9}, "spread": 20},
                  "modules": [{"type": "gravity"}, {"type": "drag"}],
                  "renderers": [{"type": "billboard"}]}]})";

void measure_seeks(Simulation& simulation, std::size_t budget_mib, long seeks) {
    simulation.restart({});
    Timeline timeline{simulation, {}};
    timeline.budget = budget_mib << 20U;
    timeline.seek(length);
    timeline.step_toward_target(length);

    std::mt19937 random{1};
    std::uint64_t max_steps = 0;
    std::uint64_t total = 0;
    const double spent = gpu::milliseconds_for(simulation.device(), [&] {
        for (long seek = 0; seek < seeks; ++seek) {
            timeline.seek(static_cast<double>(random() % (length + 1)));
            const std::uint64_t steps = timeline.step_toward_target(length);
            max_steps = std::max(max_steps, steps);
            total += steps;
        }
    });
    const auto count = static_cast<double>(seeks);
    fmt::print("| {} | {} | {:.0f} | {} | {:.0f} |\n", budget_mib,
               timeline.checkpoint_ticks().size(), static_cast<double>(total) / count, max_steps,
               spent / count);
}

void measure_edits(Player& player, Effect effect, AssetProvider& assets) {
    constexpr int edits = 100;
    gpu::Device& device = player.simulation().device();
    const std::size_t programs = device.programs().size();
    const double spent = gpu::milliseconds_for(device, [&] {
        for (int edit = 0; edit < edits; ++edit) {
            effect.emitters[0].modules[1][keys::drag::coefficient] =
                Quantity::constant(0.01 * edit);
            if (const Result<> applied = player.apply(effect, assets); !applied) {
                throw std::runtime_error{to_string(applied.error())};
            }
        }
    });
    fmt::print("\n{} changes of a value compiled {} programs, and took {:.1f} ms each.\n", edits,
               device.programs().size() - programs, spent / edits);
}

} // namespace

int main(int argc, char** argv) try {
    const long seeks = std::max(argc > 1 ? std::strtol(argv[1], nullptr, 10) : 1, 1L);
    const auto context = HeadlessContext::create().value();
    const Effect effect = parse_effect(fountain_100k).value();
    FileAssets assets{{}};
    const auto player = Player::create(context->device(), effect, assets).value();
    player->simulation().add_instance();

    fmt::print("| budget, MiB | checkpoints | mean steps a seek | most | mean ms a seek |\n"
               "| --- | --- | --- | --- | --- |\n");
    for (const std::size_t budget_mib : {512U, 48U, 24U, 12U, 0U}) {
        measure_seeks(player->simulation(), budget_mib, seeks);
    }
    measure_edits(*player, effect, assets);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
