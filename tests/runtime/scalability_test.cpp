#include "runtime/game.hpp"

#include <fmt/format.h>
#include <glm/ext.hpp>

namespace mote::test {
namespace {

/// Returns an emitter that spawns 600 lasting particles a second.
std::string stream(std::string_view scalability = "") {
    return fmt::format(
        R"({{"spawn": [{{"type": "rate", "rate": 600}}], "initial": {{"lifetime": 2}},
            "renderers": [{{"type": "billboard"}}], "scalability": {{{}}}}})",
        scalability);
}

TEST_F(Game, TheQualityLevelChoosesEmittersAndScalesTheirSpawns) {
    const EffectRef effect = load(
        stream(
            R"("spawn_scale_low": 0.1, "spawn_scale_medium": 0.25, "spawn_scale_high": 0.5, "spawn_scale_ultra": 0.75)") +
        R"(, {"spawn": [{"type": "burst", "count": 40}], "initial": {"lifetime": 2}, "scalability": {"min_quality": "high"}})");
    for (const auto& [quality, streamed, burst] : {std::tuple{MOTE_QUALITY_LOW, 60, 0U},
                                                   {MOTE_QUALITY_MEDIUM, 150, 0U},
                                                   {MOTE_QUALITY_HIGH, 300, 40U},
                                                   {MOTE_QUALITY_ULTRA, 450, 40U}}) {
        context->set_quality(quality);
        const InstanceRef instance = effect.play();
        run(1);
        EXPECT_NEAR(particles_of(instance, 0).size(), streamed, 1) << quality;
        EXPECT_EQ(particles_of(instance, 1).size(), burst) << quality;
        EXPECT_NEAR(effect.info().peak_particles, 2 * streamed + burst, 0.02 * streamed + 4);
        instance.destroy();
    }
}

TEST_F(Game, LoweringTheQualityLetsLiveParticlesFinish) {
    const InstanceRef instance = load(stream(R"("min_quality": "medium")")).play();
    run(0.5);
    context->set_quality(MOTE_QUALITY_LOW);
    run(1);
    EXPECT_EQ(instance.info().alive, 300U);
    run(1.1);
    EXPECT_EQ(instance.info().alive, 0U);
}

TEST_F(Game, AnEmitterSpawnsOnlyWithinItsDistanceRange) {
    const EffectRef effect = load(stream(R"("min_distance": 5, "max_distance": 20)"));
    frame();
    const std::array instances{play_at(effect, at(0, 0, 6)), play_at(effect, at(0, 0, 0)),
                               play_at(effect, at(0, 0, -11))};
    run(0.5);
    EXPECT_EQ(instances[0].info().alive, 0U);
    EXPECT_EQ(instances[1].info().alive, 300U);
    EXPECT_EQ(instances[2].info().alive, 0U);

    look({0, 0, 0}, {0, 0, -1});
    frame();
    run(0.5);
    EXPECT_EQ(instances[2].info().alive, 300U) << "it does not make up for the time it was off";
}

TEST_F(Game, AnEffectsCapKeepsItsNearestInstances) {
    frame();
    const EffectRef loop = load(stream(), R"("scalability": {"max_instances": 2})");
    const EffectRef shot = load(stream(), R"("loop": false, "scalability": {"max_instances": 1})");
    const std::array loops{play_at(loop, at(0, 0, 0)), play_at(loop, at(0, 0, -9)),
                           play_at(loop, at(0, 0, 3))};
    const std::uint64_t killed = context->statistics().killed_instances;
    const std::array shots{play_at(shot, at(0, 0, -5)), play_at(shot, at(0, 0, 0))};
    run(0.1);
    EXPECT_TRUE(!loops[0].info().asleep && loops[1].info().asleep && !loops[2].info().asleep);
    EXPECT_TRUE(!shots[0].is_alive() && shots[1].is_alive());
    EXPECT_EQ(context->statistics().killed_instances, killed + 1);
    loops[2].destroy();
    run(0.1);
    EXPECT_EQ(loops[1].info().alive, 60U);
}

TEST_F(Game, TheBudgetKeepsHigherPrioritiesBeforeNearerInstances) {
    frame();
    const EffectRef vital =
        load(stream(), R"("scalability": {"priority": 2, "particle_budget": 9})");
    const InstanceRef far_and_vital = play_at(vital, at(0, 0, -50));
    const InstanceRef close = load(stream()).play();
    const std::uint64_t each = vital.info().peak_particles;
    for (const mote_budget& budget :
         {mote_budget{.max_instances = 1}, mote_budget{.max_particles = 2 * each - 1}}) {
        context->set_budget(budget);
        run(0.1);
        EXPECT_TRUE(close.info().asleep && !far_and_vital.info().asleep);
        EXPECT_EQ(context->statistics().sleeping_instances, 1U);
    }
    context->set_budget({.max_particles = 2 * each});
    run(0.1);
    EXPECT_EQ(close.info().alive, 60U);
    EXPECT_EQ(far_and_vital.info().alive, 180U) << "an effect's own budget only warns";
    EXPECT_EQ(context->statistics().particles, 240U);
}

TEST_F(Game, FarAndUnseenLoopsSleepAndWakeWhenSeen) {
    const EffectRef effect = load(stream(), R"("duration": 0.1)");
    const InstanceRef young = play_at(load(stream()), at(0, 0, 20));
    const InstanceRef distant = play_at(effect, at(0, 0, -100));
    const InstanceRef behind = play_at(effect, at(0, 0, 20));
    const InstanceRef sleepless =
        play_at(load(stream(), R"("scalability": {"can_sleep": false})"), at(0, 0, 200));
    context->set_budget({.sleep_distance = 50, .sleep_unseen_seconds = 0.2F});
    const auto play_frames = [&] {
        for (int frames = 0; frames < 30; ++frames) {
            frame();
            run(1.0 / 60);
        }
    };
    play_frames();
    EXPECT_EQ(distant.info().seconds, 0);
    EXPECT_NEAR(behind.info().seconds, 0.2, 0.05);
    EXPECT_FALSE(young.info().asleep) << "it may yet grow into view";
    EXPECT_NEAR(sleepless.info().seconds, 0.5, 1e-9);

    look({0, 0, 10}, {0, 0, 20});
    play_frames();
    EXPECT_NEAR(behind.info().seconds, 0.7, 0.05);
    EXPECT_TRUE(distant.info().asleep);
}

TEST_F(Game, ACulledInstanceNeverShowsAndAPooledOneTakesNoBudget) {
    const EffectRef effect = load(stream(), R"("duration": 0.1)");
    const InstanceRef culled = play_at(effect, at(0, 0, -5));
    const InstanceRef kept = effect.play();
    const InstanceRef pooled = play_at(effect, at(0, 0, 5));
    run(0.2);
    pooled.set_paused(true);
    pooled.set_visible(false);
    context->set_budget({.max_instances = 1, .sleep_unseen_seconds = 0.05F});
    frame();
    for (int frames = 0; frames < 40; ++frames) {
        look({0, 0, 10}, {0, 0, frames / 10 % 2 == 0 ? 0 : 20});
        run(1.0 / 60);
        frame();
        ASSERT_FALSE(culled.info().drawn) << frames;
    }
    EXPECT_GT(kept.info().seconds, 0.5);
}

TEST_F(Game, AFarInstanceServesANearTriggerAndDropsAFarOne) {
    const InstanceRef impacts = play_at(
        load(
            R"({"spawn": [{"type": "trigger", "name": "pop", "count": 20}], "initial": {"lifetime": 0.5}})"),
        at(0, 0, -100));
    context->set_budget({.sleep_distance = 50});
    frame();
    impacts.trigger("pop");
    run(0.1);
    impacts.trigger("pop", glm::value_ptr(glm::vec3{0}));
    run(0.1);
    EXPECT_EQ(impacts.info().alive, 20U);
}

} // namespace
} // namespace mote::test
