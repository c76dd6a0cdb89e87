#include "runtime/game.hpp"

#include <glm/ext.hpp>

namespace mote::test {
namespace {

constexpr std::string_view listener =
    R"({"spawn": [{"type": "trigger", "name": "pop", "count": 100}], "initial": {"lifetime": 5, "speed": 1}})";
constexpr std::string_view rocket =
    R"({"spawn": [{"type": "rate", "rate": 60}], "initial": {"lifetime": 0.5, "speed": 2, "spread": 90},
    "renderers": [{"type": "billboard"}], "children": [{"spawn": [{"type": "on_death", "count": 2}], "initial": {"lifetime": 0.5}}]})";

std::ptrdiff_t finishes_in(const std::vector<mote_event>& events) {
    return std::ranges::count(events, MOTE_EVENT_FINISHED, &mote_event::kind);
}

TEST_F(Game, TriggersOnThreeConsecutiveFramesGiveThreeBursts) {
    const InstanceRef instance = load(listener).play();
    for (int frame = 0; frame < 3; ++frame) {
        instance.trigger("pop");
        run(1.0 / 60);
    }
    run(0.1);
    EXPECT_EQ(instance.info().alive, 300U);
}

TEST_F(Game, FiftyTriggersInOneFrameGiveFiftyBurstsEachAtItsOwnPosition) {
    const InstanceRef instance = load(listener).play(
        {.transform = glm::value_ptr(glm::rotate(at(3, 4, 5), 1.0F, {0, 0, 1}))});
    for (int i = 0; i < 50; ++i) {
        instance.trigger("pop", glm::value_ptr(glm::vec3{i, 0, 0}),
                         glm::value_ptr(glm::vec3{0, 0, 2}));
    }
    run(0.5);
    const Particles all = particles_of(instance);
    ASSERT_EQ(all.size(), 5000U);
    for (const ParticleRecord& particle : all) {
        ASSERT_LT(distance_between(particle.position, {particle.birth / 100, 0, 0.5}), 1e-3);
    }
}

TEST_F(Game, TheFirstPlayEqualsTheSecondAndNothingCompilesAfterLoading) {
    const EffectRef effect = load(
        R"({"spawn": [{"type": "burst", "count": 3000}], "initial": {"speed": {"min": 1, "max": 4}, "spread": 180},
        "modules": [{"type": "scene_collider"}, {"type": "event", "on": "collision"}],
        "renderers": [{"type": "billboard"}, {"type": "billboard", "blend": "alpha", "lit": 1, "shadow": 1},
                      {"type": "billboard", "blend": "distort"}, {"type": "light"}]})");
    const std::size_t programs = programs_compiled();
    const auto play = [&] {
        frame(0, 12);
        const InstanceRef instance = effect.play({.seed = 9, .use_seed = true});
        run(0.5);
        Image image = frame(0.5, 12);
        frame();
        instance.destroy();
        return image.pixels;
    };
    const auto first = play();
    EXPECT_TRUE(play() == first);
    EXPECT_FALSE(frame(0.5, 12).pixels == first);
    for (int i = 0; i < 5; ++i) {
        effect.play();
    }
    run(0.1);
    context->post_process(view.target, view.target);
    EXPECT_EQ(programs_compiled(), programs);
}

TEST_F(Game, StoppingEndsOnlyBirthsAndFinishedComesOnceAfterTheLastDescendant) {
    const InstanceRef instance = load(rocket).play();
    run(1);
    instance.stop();
    EXPECT_EQ(finishes_in(run(0.9)), 0);
    EXPECT_TRUE(particles_of(instance, 0).empty());
    EXPECT_NEAR(particles_of(instance, 1).size(), 12, 2);
    const std::vector<mote_event> events = run(1);
    ASSERT_EQ(events.size(), 1U);
    EXPECT_TRUE(events[0].kind == MOTE_EVENT_FINISHED && instance.is(events[0].instance));
}

TEST_F(Game, KillingClearsAtOnceAndSeekingPlaysItAgain) {
    const EffectRef effect = load(rocket);
    const InstanceRef instance = effect.play();
    const InstanceRef other = effect.play({.transform = glm::value_ptr(at(100, 0, 0))});
    run(1);
    const Particles played = particles_of(instance, 1);
    instance.kill();
    EXPECT_EQ(total_radiance(frame()).r, 0);
    EXPECT_EQ(finishes_in(run(0.5)), 1);
    EXPECT_EQ(other.info().alive, 30U + 60);
    instance.seek(1);
    EXPECT_TRUE(particles_of(instance, 1) == played);
    EXPECT_NEAR(other.info().seconds, 1.5, 1e-9);
}

TEST_F(Game, AnEffectFiredOffScreenIsCulledAndOverWhenTheCameraTurnsToIt) {
    const InstanceRef instance =
        load(R"({"spawn": [{"type": "burst"}], "renderers": [{"type": "billboard"}]})", no_loop)
            .play({.transform = glm::value_ptr(at(0, 0, 20))});
    run(0.5);
    frame();
    EXPECT_FALSE(instance.info().drawn);
    look({0, 0, 10}, {0, 0, 20});
    EXPECT_GT(total_radiance(frame()).r, 0);
    look({0, 0, 10});
    frame();
    EXPECT_EQ(finishes_in(run(1.5)), 1);
    look({0, 0, 10}, {0, 0, 20});
    EXPECT_EQ(total_radiance(frame()).r, 0);
}

TEST_F(Game, AFastInstanceSpacesItsParticlesEvenlyAtAnyFrameRate) {
    const EffectRef effect = load(R"({"spawn": [{"type": "rate", "rate": 1000}]})");
    for (const int fps : {24, 60, 144}) {
        const InstanceRef instance = effect.play();
        for (int frame = 1; frame <= fps / 4; ++frame) {
            instance.move(glm::value_ptr(
                at(100.0F * static_cast<float>(frame) / static_cast<float>(fps), 0, 0)));
            context->update(1.0 / fps);
        }
        const Particles all = particles_of(instance);
        ASSERT_EQ(all.size(), 250U);
        for (std::size_t i = 1; i < all.size(); ++i) {
            ASSERT_NEAR(all[i].position.x - all[i - 1].position.x, 0.1, 0.001) << fps;
        }
    }
}

TEST_F(Game, ATeleportLeavesNothingAlongTheJumpAndTakesLocalParticlesWithIt) {
    const InstanceRef instance =
        load(
            R"({"spawn": [{"type": "rate", "rate": 600}, {"type": "distance"}], "inherit": {"velocity": 1},
                                          "renderers": [{"type": "ribbon"}]},
                                         {"space": "local", "spawn": [{"type": "burst"}]})")
            .play({.transform = glm::value_ptr(at(-3, 0, 0))});
    run(0.1);
    instance.teleport(glm::value_ptr(at(3, 0, 0)));
    run(0.1);
    const Particles all = particles_of(instance);
    ASSERT_EQ(all.size(), 120U);
    for (const ParticleRecord& particle : all) {
        ASSERT_LT(distance_between(particle.position, {particle.birth < 60 ? -3 : 3, 0, 0}), 1e-4);
    }
    EXPECT_LT(distance_between(particles_of(instance, 1).at(0).position, {3, 0, 0}), 1e-4);
    EXPECT_EQ(frame()[size / 2].r, 0) << "the ribbon is broken";
}

TEST_F(Game, APrewarmIsNotDrawnAndALongFrameIsClamped) {
    const InstanceRef instance =
        load(R"({"spawn": [{"type": "rate"}], "renderers": [{"type": "billboard"}]})",
             R"("prewarm": 1)")
            .play();
    context->update(0.01);
    EXPECT_EQ(total_radiance(frame()).g, 0);
    EXPECT_FALSE(instance.info().drawn);
    instance.seek(0);
    EXPECT_GT(total_radiance(frame()).g, 0);
    context->update(5000);
    EXPECT_NEAR(instance.info().seconds, 0.25, 1e-9);
}

TEST_F(Game, TheFinishedEventCarriesUserDataAndPosition) {
    int owner = 0;
    load(R"({"spawn": [{"type": "burst"}], "initial": {"lifetime": 0.05}})",
         R"("loop": false, "duration": 0.05)")
        .play({.transform = glm::value_ptr(at(1, 2, 3)), .user = &owner});
    const mote_event event = run(0.5).at(0);
    EXPECT_EQ(event.user, &owner);
    EXPECT_EQ(glm::make_vec3(event.position), glm::vec3(1, 2, 3));
}

TEST_F(Game, EachInstanceHasItsOwnParameters) {
    const EffectRef effect = load(single_particle("", R"("velocity": {"expression": "way"})"),
                                  R"("parameters": {"way": {"value": [1, 0, 0]}})");
    const InstanceRef plain = effect.play();
    const InstanceRef changed = effect.play();
    changed.set("way", {0, 0, 2});
    run(1);
    EXPECT_LT(distance_between(particles_of(plain).at(0).position, {1, 0, 0}), 1e-4);
    EXPECT_LT(distance_between(particles_of(changed).at(0).position, {0, 0, 2}), 1e-4);
}

TEST_F(Game, ParticlesBounceOffTheDepthBufferAndReportTheHit) {
    const EffectRef effect = load(single_particle(
        R"({"type": "scene_collider", "bounce": 1}, {"type": "event", "trigger": "knock", "on": "collision"})",
        R"("velocity": [0, 0, -3])"));
    const InstanceRef hits =
        effect.play({.transform = glm::value_ptr(glm::scale(at(1, 0.5, 0), glm::vec3{2}))});
    const InstanceRef misses = effect.play({.transform = glm::value_ptr(at(-1, 0.5, 0))});
    frame(0, 12);
    const std::vector<mote_event> events = run(1);
    ASSERT_EQ(events.size(), 1U);
    EXPECT_TRUE(hits.is(events[0].instance));
    EXPECT_STREQ(events[0].trigger, "knock");
    EXPECT_LT(distance_between(glm::make_vec3(events[0].position), {1, 0.5, -2}), 2e-3);
    EXPECT_LT(distance_between(glm::make_vec3(events[0].normal), {0, 0, 1}), 1e-3);
    EXPECT_NEAR(events[0].speed, 6, 1e-2);
    EXPECT_NEAR(particles_of(hits).at(0).position.z, 2, 1e-2);
    EXPECT_NEAR(particles_of(misses).at(0).position.z, -3, 1e-3);
}

TEST_F(Game, AParticleFurtherBehindTheDepthBufferThanItsThicknessPasses) {
    // The wall is at z = -2. Both particles start 1 m behind it, which is just inside the thick
    // collider.
    const auto behind = [&](const char* thickness) {
        return load(
                   single_particle(
                       std::string{R"({"type": "scene_collider", "on_hit": "die", "thickness": )"} +
                           thickness + "}",
                       R"("velocity": [0, 0, -0.1])", R"("position": [1, 0.5, -3])"))
            .play();
    };
    const InstanceRef thin = behind("0.8");
    const InstanceRef thick = behind("12");
    frame(0, 12);
    run(0.1);
    EXPECT_EQ(particles_of(thin).size(), 1U);
    EXPECT_EQ(particles_of(thick).size(), 0U);
}

TEST_F(Game, ReloadsAChangedFileAndPlaysOnThroughABrokenOne) {
    const Folder folder;
    auto rewrite = [&, saves = 0](const std::string& text) mutable {
        folder.write("a.json", text);
        std::filesystem::last_write_time(folder / "a.json", std::filesystem::file_time_type{} +
                                                                std::chrono::hours{++saves});
    };

    rewrite(
        effect_text(R"({"spawn": [{"type": "rate", "rate": 60}], "initial": {"lifetime": 9}})"));
    const EffectRef effect = keep(context->load(to_utf8(folder / "a.json")));
    const InstanceRef instance = effect.play();
    run(1);
    EXPECT_FALSE(effect.refresh());
    rewrite("{");
    EXPECT_THROW(effect.refresh(), Error);
    EXPECT_FALSE(effect.refresh());
    rewrite(
        effect_text(R"({"spawn": [{"type": "rate", "rate": 600}], "initial": {"lifetime": 9}})"));
    EXPECT_TRUE(effect.refresh());
    run(1);
    EXPECT_EQ(instance.info().alive, 660U);
}

} // namespace
} // namespace mote::test
