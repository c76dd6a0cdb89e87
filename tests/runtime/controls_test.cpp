#include "runtime/game.hpp"
#include "support/images.hpp"

#include <glm/ext.hpp>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::ElementsAre;

constexpr std::string_view spray =
    R"({"spawn": [{"type": "rate", "rate": 60}], "initial": {"lifetime": 9, "speed": 2, "spread": 90, "size": 0.5},
    "renderers": [{"type": "billboard"}]})";

TEST_F(Game, PauseAndSpeedChangeAnInstancesTimeButNotItsParticles) {
    const EffectRef effect = load(spray);
    const mote_instance_desc seeded{.seed = 3, .use_seed = true};
    const InstanceRef plain = effect.play(seeded);
    const InstanceRef fast = effect.play(seeded);
    const InstanceRef slow = effect.play(seeded);
    fast.set_speed(2);
    slow.set_speed(0.5);
    run(0.5);
    fast.set_paused(true);
    run(0.5);
    plain.set_paused(true);
    run(1);
    for (const InstanceRef& instance : {plain, fast, slow}) {
        EXPECT_NEAR(instance.info().seconds, 1, 1e-9);
        EXPECT_EQ(particles_of(instance).size(), 60U);
        EXPECT_TRUE(particles_of(instance) == particles_of(plain));
    }
    EXPECT_TRUE(fast.info().paused);
    frame();
    EXPECT_TRUE(fast.info().drawn);
    EXPECT_EQ(fast.info().alive, 60U);
}

TEST_F(Game, AHiddenInstancePlaysOnAndMasksChooseWhatAViewDraws) {
    const InstanceRef instance = load(spray).play();
    const auto is_seen = [&] { return total_radiance(frame()).r > 0; };
    instance.set_visible(false);
    run(0.5);
    EXPECT_FALSE(is_seen());
    EXPECT_EQ(instance.info().alive, 30U);
    instance.set_visible(true);
    EXPECT_TRUE(is_seen());
    view.mask = 0b110;
    EXPECT_FALSE(is_seen());
    instance.set_mask(0b100);
    EXPECT_TRUE(is_seen());
}

TEST_F(Game, ATintMultipliesOneInstancesColourAndAlphaOnEveryPath) {
    // The first is splatted, because it is small and has room for many particles.
    for (const std::string& emitter :
         {std::string{R"({"capacity": 70000, "spawn": [{"type": "burst", "count": 1}],
              "initial": {"size": 0.1}, "renderers": [{"type": "billboard"}]})"},
          square_billboard("[0, 0, 0]", "[1, 1, 1, 1]", R"("blend": "additive")", 1),
          square_billboard("[0, 0, 0]", "[1, 1, 1, 1]", R"("blend": "alpha")", 1)}) {
        const EffectRef effect = load(emitter);
        play_at(effect, at(-2, 0, 0));
        run(0.05);
        const double one = total_radiance(frame()).r;
        play_at(effect, at(2, 0, 0)).set_tint({4, 1, 0, 0.5});
        run(0.05);
        EXPECT_LT(distance_between(total_radiance(frame()) / one, {3, 1.5, 1}), 0.01) << emitter;
        effect.destroy();
    }
}

TEST_F(Game, AskingWhetherAnInstanceIsAliveIsNeverAnError) {
    const InstanceRef instance = load(spray).play();
    const std::string last_error = mote_last_error(context->get());
    EXPECT_TRUE(instance.is_alive());
    instance.kill();
    run(0.1);
    EXPECT_FALSE(instance.is_alive());
    instance.destroy();
    EXPECT_FALSE(instance.is_alive());
    EXPECT_FALSE(mote_instance_is_alive(nullptr, {}));
    EXPECT_EQ(mote_last_error(context->get()), last_error);
}

TEST_F(Game, ListsAndReadsParametersAndTriggers) {
    const EffectRef effect = load(
        R"({"spawn": [{"type": "trigger", "name": "pop"}]})",
        R"("parameters": {"heat": {"value": 2, "min": 1, "max": 5, "description": "How hot."}, "way": {"value": [1, 2, 3]}})");
    EXPECT_THAT(effect.triggers(), ElementsAre("pop"));
    const std::vector<mote_parameter_info> parameters = effect.parameters();
    ASSERT_EQ(parameters.size(), 2U);
    EXPECT_STREQ(parameters[0].name, "heat");
    EXPECT_STREQ(parameters[0].description, "How hot.");
    EXPECT_EQ(glm::vec3(parameters[0].value[0], parameters[0].min, parameters[0].max),
              glm::vec3(2, 1, 5));
    EXPECT_EQ(parameters[1].count, 3U);

    const InstanceRef instance = effect.play();
    EXPECT_THAT(instance.get("way", 3), ElementsAre(1, 2, 3));
    instance.set("heat", {9});
    EXPECT_THAT(instance.get("heat"), ElementsAre(5));
}

TEST_F(Game, InvalidControlsAreErrors) {
    mote_context* const own = context->get();
    const EffectRef effect = load(spray, R"("parameters": {"heat": {"value": 1}})");
    const mote_instance instance = effect.play().handle();
    std::array<float, 4> nans{NAN, NAN, NAN, NAN};
    const mote_budget negative{.sleep_distance = -1};
    mote_parameter_info parameter{};
    const char* name = nullptr;
    mote_effect made{};
    mote_view no_lights = view;
    no_lights.light_count = 1;
    for (int index = 0;
         const mote_result result :
         {mote_instance_set_speed(own, instance, -1), mote_instance_set_speed(own, instance, NAN),
          mote_instance_set_tint(own, instance, nullptr),
          mote_instance_set_tint(own, instance, nans.data()),
          mote_instance_get_parameter(own, instance, "heat", nullptr, 1),
          mote_instance_get_parameter(own, instance, "heat", nans.data(), 4),
          mote_effect_get_parameter(own, effect.handle(), 1, &parameter),
          mote_effect_get_trigger(own, effect.handle(), 0, &name),
          mote_effect_reserve(own, effect.handle(), UINT32_MAX), mote_set_budget(own, &negative),
          mote_shift_origin(own, nans.data()), mote_get_statistics(own, nullptr),
          mote_loader_step(own, nullptr, 0, &made), mote_draw(own, &no_lights)}) {
        EXPECT_EQ(result, MOTE_ERROR_ARGUMENT) << index++;
    }
}

TEST(Version, TheMacrosAgreeWithTheLibrary) {
    EXPECT_EQ(mote_version(), std::to_string(MOTE_VERSION_MAJOR) + "." +
                                  std::to_string(MOTE_VERSION_MINOR) + "." +
                                  std::to_string(MOTE_VERSION_PATCH));
    static_assert(MOTE_VERSION_AT_LEAST(0, 1) && !MOTE_VERSION_AT_LEAST(MOTE_VERSION_MAJOR + 1, 0));
}

} // namespace
} // namespace mote::test
