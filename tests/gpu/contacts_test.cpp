#include "support/crowds.hpp"
#include "support/pictures.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

TEST(Contacts, GrainsAndLiquidKeepMomentum) {
    for (const char* module :
         {R"({"type": "grains"})", R"({"type": "liquid", "viscosity": 30, "cohesion": 20})"}) {
        Scene scene{crowd(300, R"({"type": "sphere", "radius": 0.6})", module,
                          R"("speed": -2, "velocity": [1, 0, 0], "mass": {"min": 1, "max": 3})")};
        const Particles born = scene.play_to(1.0 / 60).particles();
        const Particles later = scene.play_to(0.7).particles();
        EXPECT_GT(
            mean_of(later, [&](auto& p) { return apart(p.velocity, born[p.birth].velocity); }), 1)
            << module;
        EXPECT_LT(apart(momentum_of(later), momentum_of(born)),
                  1e-3 * glm::length(momentum_of(born)))
            << module;
    }
}

TEST(Grains, TwoPartWithTheirBounce) {
    const Particles pair =
        Scene{crowd(2, placed("[id - 0.5, 0, 0]"), R"({"type": "grains", "bounce": 0.6})",
                    R"("size": 0.3, "velocity": {"expression": "[id == 0 ? 2 : 0, 0, 0]"})")}
            .play_to(1)
            .particles();
    EXPECT_NEAR(pair[0].velocity.x, 0.4, 0.01);
    EXPECT_NEAR(pair[1].velocity.x, 1.6, 0.01);
}

TEST(Grains, PileUpByTheirFrictionAndComeToRest) {
    const auto poured = [](double friction) {
        return Scene{
            fmt::format(
                R"({{"position": [0, 0.9, 0], "duration": 3, "spawn": [{{"type": "rate", "rate": 120}}],
            "shape": {{"type": "disc", "radius": 0.2}}, "initial": {{"lifetime": 100, "velocity": [0, -1, 0]}}, "modules": [{{"type": "gravity"}},
            {{"type": "grains", "friction": {}}}, {{"type": "box_collider", "position": [0, 1, 0], "size": [2.4, 2, 2.4], "container": true,
             "use_size": true, "friction": 0.7, "bounce": 0.1}}]}})",
                friction),
            once};
    };
    const auto height = [](const Particles& pile) {
        return mean_of(pile, [](auto& p) { return p.position.y; });
    };
    Scene rough = poured(0.7);
    const Particles pile = rough.play_to(5).particles();
    EXPECT_GT(height(pile), 1.5 * height(poured(0).play_to(5).particles()));
    EXPECT_GT(closest_of(pile), 0.095);
    EXPECT_LT(mean_of(rough.play_to(6).particles(),
                      [&](auto& p) { return apart(p.position, pile[p.birth].position); }),
              1e-3);
}

TEST(Grains, SettleAboutOneThatIsThreeTimesAsLarge) {
    Scene scene{crowd(
        400, R"({"type": "grid", "size": [0.7, 1.9, 0.7], "cells": [5, 16, 5]})",
        R"({"type": "gravity"}, {"type": "grains"}, {"type": "box_collider", "position": [0, 1, 0], "size": [0.9, 4, 0.9], "container": true, "use_size": true, "friction": 0.5})",
        R"("size": {"expression": "id == 212 ? 0.27 : 0.09"})")};
    EXPECT_LT(fastest_of(scene.play_to(5).particles()), 0.1);
    EXPECT_EQ(scene.slice().crowded, 0U);
}

TEST(Grains, RaiseCollisionsAndObeyOnHit) {
    Scene scene{crowd(
        20, placed("[id, 1, 0]"),
        R"({"type": "gravity"}, {"type": "grains"}, {"type": "plane_collider", "on_hit": "die"})",
        "",
        R"("children": [{"id": "splash", "spawn": [{"type": "on_collision", "count": 1}], "initial": {"lifetime": 9}}])")};
    const Particles splashes = scene.play_to(1).particles("splash");
    EXPECT_TRUE(scene.particles().empty());
    ASSERT_EQ(splashes.size(), 20U);
    EXPECT_LT(apart(splashes[7].position, {7, 0, 0}), 1e-3);
}

TEST(Liquid, SettlesInItsTankWithinFivePercentOfItsRestDensity) {
    // 1.2 m³, which stands 1 m deep.
    Scene scene{
        crowd(1200, R"({"type": "grid", "size": [0.7, 1.4, 0.9], "cells": [8, 15, 10]})",
              R"({"type": "gravity"}, {"type": "drag", "coefficient": 1.5}, {"type": "liquid"},
                         {"type": "box_collider", "position": [0, 2, 0], "size": [1.2, 4, 1], "container": true})",
              "", R"("position": [0.2, 0.75, 0])")};
    const Particles water = scene.play_to(4).particles();
    ASSERT_EQ(water.size(), 1200U);
    Particles inner;
    for (const ParticleRecord& drop : water) {
        const glm::vec3 from_middle = glm::abs(drop.position - glm::vec3{0, 0.5, 0});
        EXPECT_TRUE(glm::all(glm::lessThan(from_middle, glm::vec3{0.6001, 0.55, 0.5001})));
        if (glm::all(glm::lessThan(from_middle, glm::vec3{0.4, 0.3, 0.3}))) {
            inner.push_back(drop);
            EXPECT_NEAR(density_at(drop.position, water, 0.2), 1000, 50);
        }
    }
    EXPECT_GT(inner.size(), 200U);
    EXPECT_NEAR(mean_of(water, [](auto& p) { return p.position.y; }), 0.5, 0.025);
    EXPECT_LT(mean_of(water, [](auto& p) { return glm::length(p.velocity); }), 0.05);
    EXPECT_EQ(scene.slice().crowded, 0U);
}

TEST(Liquid, ViscosityEvensOutAShear) {
    const auto shear_left = [](double viscosity) {
        return fastest_of(Scene{
            crowd(216, R"({"type": "grid", "size": [0.52, 0.52, 0.52], "cells": [6, 6, 6]})",
                  fmt::format(R"({{"type": "liquid", "cohesion": 0, "viscosity": {}}})", viscosity),
                  R"json("velocity": {"expression": "[0.1 * cos(position.y * 12), 0, 0]"})json")}
                              .play_to(0.3)
                              .particles());
    };
    EXPECT_GT(shear_left(0), 0.08);
    EXPECT_LT(shear_left(200), 0.03);
}

TEST(Liquid, IsOneSurfaceThatTintsWhatIsBehindByItsDepth) {
    Scene scene{
        card("[0, 0, -20]", "[1, 1, 1, 1]", R"("blend": "cutout")", 64) + ", " +
            crowd(
                2048, R"({"type": "grid", "size": [30, 30, 14], "cells": [16, 16, 8]})", "",
                R"("size": 2, "color": [0.25, 0.5, 1, 1])",
                R"("renderers": [{"type": "liquid_surface", "clarity": 16, "murk": 0, "gloss": 0}])"),
        metre_pixels};
    const Image image = scene.play_to(0.1).light(picture_size);
    for (int x = -10; x <= 10; ++x) {
        EXPECT_LT(apart(pixel(image, x, x / 2), {0.25, 0.5, 1}), 0.09) << x;
    }
    EXPECT_EQ(pixel(image, 25, 0), glm::vec3{1});
}

} // namespace
} // namespace mote::test
