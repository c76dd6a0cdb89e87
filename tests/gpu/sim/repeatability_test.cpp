#include "sim/timeline.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <random>

namespace mote::test {
namespace {

TEST(Repeatability, TheStateAtTwoSecondsIsTheSameAtAnyFrameRate) {
    Scene scene{effect_with_every_module()};
    const Particles expected = scene.play_to(2).all_particles();
    ASSERT_GT(scene.slice("child").alive, 1000U);
    EXPECT_EQ(mean_of(expected,
                      [](auto& p) { return std::isfinite(glm::length(p.position + p.velocity)); }),
              1);

    for (const int fps : {30, 60, 144}) {
        scene.simulation().restart({});
        for (int frame = 0; frame < 2 * fps; ++frame) {
            scene.simulation().advance(1.0 / fps);
        }
        EXPECT_TRUE(scene.all_particles() == expected) << fps;
    }

    std::mt19937 random{12};
    Scene uneven{effect_with_every_module()};
    for (double left = 2; left > 0;) {
        const double frame = std::min(std::uniform_real_distribution{0.001, 0.2}(random), left);
        uneven.simulation().advance(frame);
        static_cast<void>(uneven.render_hdr({32, 32})); // Drawing must not feed back.
        left -= frame;
    }
    EXPECT_TRUE(uneven.all_particles() == expected);
}

TEST(Repeatability, AddingReorderingAndRenamingChangeNoOtherParticles) {
    Scene scene{
        R"({"name": "a", "spawn": [{"type": "rate"}], "initial": {"speed": {"min": 1, "max": 2}, "spread": 40},
                    "modules": [{"type": "drag", "coefficient": {"min": 0, "max": 3}}, {"type": "gravity"}]})"};
    const Particles expected = scene.play_to(0.5).particles("a");

    auto& emitters = scene.effect.emitters;
    emitters.insert(emitters.begin(), emitters[0]);
    emitters[0].id = "twin";
    emitters[1].name = "renamed";
    emitters[1].children.push_back({.spawn = {Module{module_ids::on_birth}}});
    std::swap(emitters[1].modules[0], emitters[1].modules[1]);
    scene.apply();
    scene.simulation().restart({});

    EXPECT_TRUE(scene.play_to(0.5).particles("a") == expected);
    EXPECT_NE(scene.particles("twin").at(0).velocity, expected.at(0).velocity);
}

TEST(Repeatability, PausedFramesAreIdenticalAndSlowMotionMovesEveryFrame) {
    Scene scene{R"({"spawn": [{"type": "rate", "rate": 4000}],
        "initial": {"speed": 3, "spread": 60, "size": {"min": 0.01, "max": 0.9}}, "renderers": [{"type": "billboard"}]})"};
    scene.play_to(0.5).simulation().advance(0.004);
    const Image paused = scene.render_ldr({128, 96});
    scene.simulation().advance(0);
    EXPECT_TRUE(scene.render_ldr({128, 96}).pixels == paused.pixels);

    Scene single{
        R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"velocity": [12, 0, 0], "size": 4},
                   "renderers": [{"type": "billboard", "profile": "square", "motion_blur": 0}]})",
        R"("camera": {"position": [0, 0, 9], "target": [0, 0, 0], "height": 32})"};
    single.play_to(0.1);
    for (int frame = 1; frame <= 45; ++frame) {
        single.simulation().advance(0.05 / 60);
        const Image image = single.render_hdr({32, 32});
        double moment = 0;
        for (std::size_t i = 0; i < image.pixels.size(); ++i) {
            moment += image.pixels[i].r * (static_cast<double>(i % 32) + 0.5 - 16);
        }
        EXPECT_NEAR(moment / total_radiance(image).r, 12 * (0.1 + frame * 0.05 / 60), 1e-3)
            << frame;
    }
}

} // namespace
} // namespace mote::test
