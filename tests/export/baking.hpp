#pragma once

#include "assets/image_file.hpp"
#include "export/export.hpp"
#include "support/images.hpp"
#include "support/key_coverage.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace mote::test {

inline double mean_difference(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        sum += glm::distance(a.pixels[i], b.pixels[i]);
    }
    return sum / static_cast<double>(a.pixels.size());
}

inline constexpr std::string_view fire_and_smoke = R"(
    {"name": "smoke", "spawn": [{"type": "rate", "rate": 30}], "initial": {"lifetime": 1.5, "speed": 1.5, "spread": 25, "size": 1, "color": [0.2, 0.2, 0.25, 0.6]},
     "modules": [{"type": "color_over_life"}], "renderers": [{"type": "billboard", "blend": "alpha"}]},
    {"name": "fire", "spawn": [{"type": "rate", "rate": 60}], "initial": {"lifetime": 0.7, "speed": 1.5, "spread": 25, "size": 0.6, "color": [0.5, 0.2, 0.03, 1]},
     "modules": [{"type": "color_over_life"}], "renderers": [{"type": "billboard", "layer": 1}]})";

class Baking : public testing::Test {
protected:
    Folder folder;
    Effect effect = make_effect(fire_and_smoke, R"("name": "fx", "duration": 1)");
    FlipbookExport& flipbook = effect.exports.flipbook = {.frames = 4, .size = {48, 48}};

    Result<ExportSummary> run(const char* target, const ExportObserver& observer = {}) {
        count_export_keys_of(effect, target);
        return export_effect({.effect = effect, .target = target, .folder = folder / "out"}, &gpu(),
                             observer);
    }
    nlohmann::json bake() {
        const auto done = run("flipbook");
        EXPECT_TRUE(done) << to_string(done.error());
        return nlohmann::json::parse(folder.read("out/fx_sheet.json"));
    }
    /// Bakes 36 frames, and returns the change across the seam over the mean change between others.
    double seam_over_typical() {
        flipbook.frames = 36;
        bake();
        const Frames all = cells(Alpha::Premultiplied, {6, 6});
        double typical = 0;
        for (std::size_t i = 1; i < all.size(); ++i) {
            typical += mean_difference(all[i - 1], all[i]) / 35;
        }
        return mean_difference(all.back(), all.front()) / typical;
    }
    Frames cells(Alpha alpha, glm::ivec2 grid = {2, 2}) {
        return split_sprite_sheets({load_image(folder / "out/fx_sheet.png", alpha).value()}, grid);
    }

    Image live(const nlohmann::json& atlas, int frame, float background) {
        const auto& meta = atlas["meta"]["mote"];
        const auto triple = [](const auto& list) {
            return glm::dvec3{list[0].template get<double>(), list[1].template get<double>(),
                              list[2].template get<double>()};
        };
        Scene scene{effect};
        scene.effect.camera = {triple(meta["camera"]["position"]), triple(meta["camera"]["target"]),
                               meta["camera"]["height"].get<double>()};
        scene.simulation().play_to(
            {}, 60 * (meta["start"].get<double>() + frame / meta["fps"].get<double>()));
        return scene.render_hdr({48, 48},
                                {.draws_scene = false, .clear_color = {glm::vec3{background}, 1}});
    }
};

} // namespace mote::test
