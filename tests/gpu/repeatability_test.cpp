#include "editor/document/presets.hpp"
#include "sim/timeline.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <random>

namespace mote::test {
namespace {

TEST(Repeatability, TheStateAtTwoSecondsIsTheSameAtAnyFrameRate) {
    Scene scene{effect_with_every_module()};
    const Particles expected = scene.play_to(2).everything();
    ASSERT_GT(scene.slice("child").alive, 1000U);
    EXPECT_EQ(mean_of(expected,
                      [](auto& p) { return std::isfinite(glm::length(p.position + p.velocity)); }),
              1);

    for (const int fps : {30, 60, 144}) {
        scene.simulation().restart({});
        for (int frame = 0; frame < 2 * fps; ++frame) {
            scene.simulation().advance(1.0 / fps);
        }
        EXPECT_TRUE(scene.everything() == expected) << fps;
    }

    std::mt19937 random{12};
    Scene uneven{effect_with_every_module()};
    for (double left = 2; left > 0;) {
        const double frame = std::min(std::uniform_real_distribution{0.001, 0.2}(random), left);
        uneven.simulation().advance(frame);
        static_cast<void>(uneven.light({32, 32})); // Drawing must not feed back.
        left -= frame;
    }
    EXPECT_TRUE(uneven.everything() == expected);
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
    emitters[1].children.push_back({.spawn = {Module{"on_birth"}}});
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
    const Image paused = scene.picture({128, 96});
    scene.simulation().advance(0);
    EXPECT_TRUE(scene.picture({128, 96}).pixels == paused.pixels);

    Scene lone{
        R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"velocity": [12, 0, 0], "size": 4},
                   "renderers": [{"type": "billboard", "profile": "square", "motion_blur": 0}]})",
        R"("camera": {"position": [0, 0, 9], "target": [0, 0, 0], "height": 32})"};
    lone.play_to(0.1);
    for (int frame = 1; frame <= 45; ++frame) {
        lone.simulation().advance(0.05 / 60);
        const Image image = lone.light({32, 32});
        double moment = 0;
        for (std::size_t i = 0; i < image.pixels.size(); ++i) {
            moment += image.pixels[i].r * (static_cast<double>(i % 32) + 0.5 - 16);
        }
        EXPECT_NEAR(moment / total_light(image).r, 12 * (0.1 + frame * 0.05 / 60), 1e-3) << frame;
    }
}

bool has_structure(const Effect& effect) {
    bool found = false;
    for_each_module_in(effect, [&](const Module& module) {
        found |= module.type->stage == Stage::Sense || module.type->stage == Stage::Constraint ||
                 module.is("strand") || module.is("tree");
    });
    return found;
}

TEST(Presets, ThoseThatInteractOrGrowShowSomethingAndSeekExactly) {
    int tried = 0;
    for (const editor::Preset& preset : editor::presets()) {
        if (!has_structure(preset.effect)) {
            continue;
        }
        ++tried;
        SCOPED_TRACE(preset.file);
        Scene scene{preset.effect};
        Timeline timeline{scene.simulation(), {}};
        const auto go = [&](double steps) {
            timeline.seek(steps);
            timeline.work(100);
            return scene.everything();
        };
        const Particles early = go(3);
        const Particles past_a_checkpoint = go(34);
        EXPECT_FALSE(go(36) == past_a_checkpoint);
        EXPECT_TRUE(go(34) == past_a_checkpoint);
        EXPECT_GT(glm::length(total_light(scene.light({160, 90}))), 0.5);
        for (const Emitter& emitter : preset.effect.emitters) {
            const Slice slice = scene.slice(emitter.id);
            EXPECT_EQ(slice.dropped + slice.invalid + slice.crowded, 0U) << emitter.id;
        }
        EXPECT_TRUE(go(3) == early);
    }
    EXPECT_GE(tried, 14);
}

TEST(Presets, EachShowsSomethingAndDropsNothing) {
    for (const editor::Preset& preset : editor::presets()) {
        if (has_structure(preset.effect)) {
            continue;
        }
        const bool galaxy = preset.file == "galaxy.json";
        Scene scene{preset.effect};
        // These have too many particles to play for long here.
        const bool heavy =
            galaxy || preset.effect.prewarm > 0 || preset.file == "flow_tracers.json";
        const bool brief = preset.file == "explosion.json" || preset.file == "fireball.json";
        scene.play_to(galaxy ? 0.2 : brief ? 0.6 : heavy ? 1 : 2.5);
        bool only_specks = true;
        std::uint32_t alive = 0;
        for_each_emitter(preset.effect.emitters, [&](const Emitter& emitter, int /*depth*/) {
            alive += scene.slice(emitter.id).alive;
            for (const Module& renderer : emitter.renderers) {
                only_specks &= renderer.type->id != "trail" &&
                               (renderer.type->id != "billboard" || !renderer.sets("blend"));
            }
            EXPECT_EQ(scene.slice(emitter.id).dropped + scene.slice(emitter.id).invalid, 0U)
                << preset.file << ": " << emitter.id;
        });
        EXPECT_GE(alive, galaxy ? 1'000'000U : only_specks ? 1000U : 50U) << preset.file;
        EXPECT_GT(glm::length(total_light(scene.light({160, 90}))), 20) << preset.file;
    }
}

} // namespace
} // namespace mote::test
