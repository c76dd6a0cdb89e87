#include "runtime/game.hpp"
#include "support/images.hpp"
#include "support/particles.hpp"

#include <fmt/format.h>
#include <glm/ext.hpp>

namespace mote::test {
namespace {

constexpr float pi = glm::pi<float>();
const std::string lit_cube = single_particle(
    "", R"("size": 2)", R"("renderers": [{"type": "mesh", "mesh": "builtin:cube"}])");
const mote_sky darkness{.toward_sun = {0, 1, 0}};

TEST_F(Game, EachInstanceHasItsOwnLamp) {
    const EffectRef torch = load(
        single_particle("", R"("size": 2)", R"("renderers": [{"type": "light", "lamps": 1}])"));
    std::vector<InstanceRef> torches;
    for (int i = 0; i < 6; ++i) {
        torches.push_back(play_at(torch, at(10.0F * static_cast<float>(i), 2, 0)));
        torches.back().set_tint({1 - 0.1F * static_cast<float>(i), 1, 1, 1});
    }
    run(0.1);
    frame();
    run(0.1);
    const std::vector<mote_lamp> lamps = context->lamps(16);
    ASSERT_EQ(lamps.size(), 6U);
    for (float i = 0; const mote_lamp& lamp : lamps) {
        EXPECT_LT(distance_between(glm::make_vec3(lamp.position), {10 * i, 2, 0}), 1e-3);
        EXPECT_NEAR(lamp.intensity[0], pi / 3 * (1 - 0.1 * i++), 1e-3);
    }
    EXPECT_EQ(lamps[4].instance.id, torches[4].handle().id);
    torches[0].set_visible(false);
    torches[1].kill();
    EXPECT_EQ(context->lamps(16).size(), 4U);

    // A lamp that no view draws still follows its instance.
    torches[5].set_paused(true);
    torches[5].set_mask(0);
    torches[5].set_tint({9, 9, 9, 1});
    frame();
    run(0.1);
    EXPECT_NEAR(context->lamps(1).at(0).intensity[0], 3 * pi, 1e-2);
}

TEST_F(Game, AnotherInstanceDoesNotChangeAVolumeOrAShadow) {
    for (const std::string_view renderer :
         {R"({"type": "volume", "extinction": 0.05, "resolution": 16})",
          R"({"type": "billboard", "blend": "alpha", "lit": 1, "shadow": 1})"}) {
        const EffectRef effect =
            load(particle_burst(200, R"({"type": "sphere", "radius": 2})", "", R"("size": 1)",
                                fmt::format(R"("renderers": [{}])", renderer)));
        effect.play();
        run(0.1);
        const Image alone = frame();
        play_at(effect, at(0, 0, 100));
        play_at(effect, at(35, 0, -100));
        run(0.1);
        Image together = frame();
        // The third instance is seen at the right, beyond the first.
        EXPECT_GT(visible_bounds(together).z, 36) << renderer;
        for (std::size_t i = 0; i < together.pixels.size(); ++i) {
            together.pixels[i] = i % size.x > 48 + 33 ? alone.pixels[i] : together.pixels[i];
        }
        EXPECT_LT(relative_difference(alone, together), 1e-4) << renderer;
        effect.destroy();
    }
}

TEST_F(Game, TheGamesLightsLightParticlesByTheStatedLaw) {
    load(lit_cube).play();
    run(0.05);
    // The cube's front is at z = 1.
    std::vector<mote_light> lights{{.position = {0, 0, 5}, .radius = 3, .intensity = {50, 25, 0}}};
    const auto centre = [&] {
        view.lights = lights.data();
        view.light_count = static_cast<std::uint32_t>(lights.size());
        return pixel(frame(), 0, 0);
    };
    view.sky = &darkness;
    EXPECT_LT(distance_between(centre(), {2 / pi, 1 / pi, 0}), 1e-3);

    lights.insert(lights.begin(), 255, {.position = {0, 0, 900}, .intensity = {1, 1, 1}});
    EXPECT_LT(distance_between(centre(), {2 / pi, 1 / pi, 0}), 1e-3) << "the strongest are used";

    lights = {lights.back()};
    lights[0].inner_angle = 0.2F;
    lights[0].outer_angle = 0.3F;
    lights[0].direction[2] = -1;
    EXPECT_NEAR(centre().r, 2 / pi, 1e-3);
    lights[0].direction[0] = 1;
    EXPECT_EQ(centre().r, 0) << "it is outside the cone";
    lights[0].outer_angle = lights[0].inner_angle = 0;
    lights[0].range = 3.9F;
    EXPECT_EQ(centre().r, 0) << "it is out of range";
}

TEST_F(Game, FogDimsAdditiveParticlesAndColoursBlendedOnes) {
    load(square_billboard("[-2, 0, 0]", "[1, 0, 0, 1]", R"("blend": "additive")", 2) + "," +
         square_billboard("[2, 0, 0]", "[1, 0, 0, 1]", R"("blend": "alpha")", 2))
        .play();
    run(0.05);
    look({0, 0, 10}, glm::vec3{0}, glm::ortho(-4.8F, 4.8F, -4.8F, 4.8F, 0.0F, 100.0F));
    for (const auto& [mode, through] : {std::pair{MOTE_FOG_LINEAR, 0.6},
                                        {MOTE_FOG_EXP, std::exp(-0.8)},
                                        {MOTE_FOG_EXP2, std::exp(-0.64)}}) {
        const mote_fog fog{
            .mode = mode, .color = {0, 0, 1}, .start = 2, .end = 22, .density = 0.1F};
        view.fog = &fog;
        const Image image = frame();
        EXPECT_LT(distance_between(pixel(image, -20, 0), {through, 0, 0}), 1e-3) << mode;
        EXPECT_LT(distance_between(pixel(image, 20, 0), {through, 0, 1 - through}), 1e-3) << mode;
    }
}

} // namespace
} // namespace mote::test
