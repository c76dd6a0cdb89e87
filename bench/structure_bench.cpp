// Times fracturing into more and more pieces, and the forest preset from in front and with its back
// turned. bench/structures builds and runs it.
#include "effect/effect_file.hpp"
#include "geometry/sheets.hpp"
#include "geometry/tables.hpp"
#include "gl/timing.hpp"
#include "headless/context.hpp"
#include "import/file_assets.hpp"
#include "import/fracture/fracture.hpp"
#include "runtime/player.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace {

using namespace mote;

/// Concave, and of 5,000 triangles.
Model torus() {
    Model model;
    sheets::add_sheet(model, {100, 25}, [](float u, float v) {
        const glm::vec3 tube = sheets::around(v, 0.4F, 0);
        return sheets::around(u, 1 + tube.x, -tube.z);
    });
    return model;
}

template <class Work>
double median_of(gl::Device& device, long rounds, const Work& work) {
    std::vector<double> times;
    for (; rounds > 0; --rounds) {
        times.push_back(gl::milliseconds_for(device, work));
    }
    return gl::median(times);
}

void time_fracture(gl::Device& device, long rounds) {
    const Model model = torus();
    fmt::print("| pieces from {} triangles | ms |\n| --- | --- |\n", model.size() / 3);
    for (const std::uint32_t cells : {50U, 200U, 800U, 3200U}) {
        fmt::print("| {} | {:.0f} |\n", cells, median_of(device, rounds, [&] {
                       static_cast<void>(
                           tables::pieces(fracture(model, {cells}).value(), triangles_of(model)));
                   }));
    }
}

void time_forest(gl::Device& device, const char* file, long rounds) {
    const Effect effect = load_effect(file).value();
    FileAssets assets{{}};
    const auto player = Player::create(device, effect, assets).value();
    player->simulation().play_to(player->simulation().add_instance(), 2);
    const Canvas canvas{device, {1280, 720}};
    Camera turned = effect.camera;
    turned.target += 2.0 * (turned.position - turned.target) * glm::dvec3{1, 0, 1};

    Staging trees_alone{effect.stage, false};
    trees_alone.hidden = {"land"};
    fmt::print("\n| looking | ms to step and draw the trees | ms a frame, with land, sky and bloom "
               "|\n| --- | --- | --- |\n");
    for (const auto& [name, camera] :
         {std::pair{"at the forest", effect.camera}, {"away", turned}}) {
        const View view{camera, canvas.size()};
        const auto play = [&](const Staging& staging) {
            player->simulation().advance(1 / effect.step_rate);
            player->draw(view, canvas, staging);
        };
        fmt::print("| {} | {:.0f} | {:.0f} |\n", name,
                   median_of(device, rounds, [&] { play(trees_alone); }),
                   median_of(device, rounds, [&] {
                       play({effect.stage});
                       canvas.develop(effect.post);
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
