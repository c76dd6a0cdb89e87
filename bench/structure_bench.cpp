// Times fracturing into increasing numbers of pieces, and the forest preset with the camera facing
// it and facing away. bench/structures builds and runs it.
#include "assets/import/file_assets.hpp"
#include "assets/import/fracture/fracture.hpp"
#include "effect/io/effect_file.hpp"
#include "generate_assets/parametric_surface.hpp"
#include "geometry/tables.hpp"
#include "gpu/timing.hpp"
#include "headless/context.hpp"
#include "runtime/player.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace {

using namespace mote;

/// Returns a concave mesh of 5,000 triangles.
Model torus() {
    Model model;
    parametric::add_surface(model, {100, 25}, [](float u, float v) {
        const glm::vec3 tube = parametric::around(v, 0.4F, 0);
        return parametric::around(u, 1 + tube.x, -tube.z);
    });
    return model;
}

template <class Work>
double median_of(gpu::Device& device, long rounds, const Work& work) {
    std::vector<double> times;
    for (; rounds > 0; --rounds) {
        times.push_back(gpu::milliseconds_for(device, work));
    }
    return gpu::median(times);
}

void time_fracture(gpu::Device& device, long rounds) {
    const Model model = torus();
    fmt::print("| pieces from {} triangles | ms |\n| --- | --- |\n", model.size() / 3);
    for (const std::uint32_t cells : {50U, 200U, 800U, 3200U}) {
        fmt::print("| {} | {:.0f} |\n", cells, median_of(device, rounds, [&] {
                       static_cast<void>(
                           tables::pieces(fracture(model, {cells}).value(), triangles_of(model)));
                   }));
    }
}

void time_forest(gpu::Device& device, const char* file, long rounds) {
    const Effect effect = load_effect(file).value();
    FileAssets assets{{}};
    const auto player = Player::create(device, effect, assets).value();
    player->simulation().play_to(player->simulation().add_instance(), 2);
    const FrameTargets targets{device, {1280, 720}};
    Camera facing_away = effect.camera;
    facing_away.target += 2.0 * (facing_away.position - facing_away.target) * glm::dvec3{1, 0, 1};

    SceneInputs trees_alone{effect.scene, false};
    trees_alone.hidden = {"land"};
    fmt::print("\n| looking | ms to step and draw the trees | ms a frame, with land, sky and bloom "
               "|\n| --- | --- | --- |\n");
    for (const auto& [name, camera] :
         {std::pair{"at the forest", effect.camera}, {"away", facing_away}}) {
        const View view{camera, targets.size()};
        const auto play = [&](const SceneInputs& scene_inputs) {
            player->simulation().advance(1 / effect.step_rate);
            player->draw(view, targets, scene_inputs);
        };
        fmt::print("| {} | {:.0f} | {:.0f} |\n", name,
                   median_of(device, rounds, [&] { play(trees_alone); }),
                   median_of(device, rounds, [&] {
                       play({effect.scene});
                       targets.post_process(effect.post);
                   }));
    }
}

} // namespace

int main(int argc, char** argv) try {
    const auto context = HeadlessContext::create().value();
    const long rounds = std::max(argc > 2 ? std::strtol(argv[2], nullptr, 10) : 1, 1L);
    time_fracture(context->device(), rounds);
    time_forest(context->device(), argc > 1 ? argv[1] : "presets/forest.json", rounds);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
