#include "effect/analysis/schedules.hpp"
#include "support/playback.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace mote::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Returns an emitter that marks each run of a section with one particle, at x = `state_time` and
/// y = `state`.
std::string section_marker(std::string_view state, std::string_view section,
                           std::string_view keys = R"("delay": 0)") {
    return fmt::format(R"({{"id": "{0} {1}", "state": "{0}", "section": "{1}", "capacity": 200, {2},
        "position": {{"expression": "[state_time, state, 0]"}},
        "spawn": [{{"type": "burst", "count": 1}}], "initial": {{"lifetime": 100}}}})",
                       state, section, keys);
}

std::string spell_markers() {
    return fmt::format("{}, {}, {}, {}, {}", section_marker("charge", "start"),
                       section_marker("charge", "loop"), section_marker("charge", "end"),
                       section_marker("release", "start"), section_marker("release", "end"));
}

TEST(States, PlayTheirStartThenLoopAndOverlapTheirEndWithTheNext) {
    Scene scene{spell_markers(), R"("states": [
        {"name": "charge", "start": 0.5, "loop": 0.25, "end": 0.1, "duration": 1.1, "next": "release"},
        {"name": "release", "start": 0.2, "loop": 0}])"};
    scene.play_to(3);
    EXPECT_THAT(birth_steps(scene, "charge start"), ElementsAre(0));
    EXPECT_THAT(birth_steps(scene, "charge loop"), ElementsAre(30, 45, 60));
    EXPECT_THAT(birth_steps(scene, "charge end"), ElementsAre(66));
    EXPECT_THAT(birth_steps(scene, "release start"), ElementsAre(66));
    EXPECT_THAT(birth_steps(scene, "release end"), ElementsAre(78));

    EXPECT_LT(distance_between(scene.particles("charge loop")[1].position, {0.75, 0, 0}), 1e-5);
    EXPECT_LT(distance_between(scene.only_particle("charge end").position, {1.1, 1, 0}), 1e-5);
    EXPECT_LT(distance_between(scene.only_particle("release start").position, {0, 1, 0}), 1e-5);
    EXPECT_LT(distance_between(scene.only_particle("release end").position, {0.2, -1, 0}), 1e-5);
}

constexpr std::string_view waiting_states = R"("states": [
    {"name": "charge", "loop": 0.25, "trigger": "go", "next": "release"}, {"name": "release", "start": 0.2}])";

TEST(States, TheHostEntersOneAndStoppingPlaysItsEnd) {
    Scene scene{spell_markers() + ',' + section_marker("none", "loop"),
                std::string{waiting_states} + R"(, "duration": 0.5)"};
    scene.play_to(0.3).simulation().set_state({}, "release");
    scene.play_to(0.6).simulation().set_state({}, "charge");
    scene.play_to(0.9).simulation().stop({});
    scene.play_to(2);
    EXPECT_THAT(birth_steps(scene, "charge loop"), ElementsAre(0, 15, 36, 51));
    EXPECT_THAT(birth_steps(scene, "release start"), ElementsAre(18));
    EXPECT_THAT(birth_steps(scene, "release end"), ElementsAre(36));
    EXPECT_THAT(birth_steps(scene, "charge end"), ElementsAre(18, 54));
    EXPECT_THAT(birth_steps(scene, "none loop"), ElementsAre(0, 30));
}

TEST(States, ADelayCountsFromTheSectionAndIsCutOffByLeaving) {
    Scene scene{section_marker("release", "start", R"("delay": 0.1)"), waiting_states};
    scene.play_to(0.5).simulation().set_state({}, "release");
    scene.play_to(1).simulation().set_state({}, "release");
    scene.play_to(1.05).simulation().set_state({}, "charge");
    EXPECT_THAT(birth_steps(scene.play_to(2)), ElementsAre(36));
}

TEST(States, AParticlesTriggerMovesOnInTheNextStepAtAnyFrameRateAndAfterSeeks) {
    Scene scene{
        spell_markers() + ',' +
            single_particle(
                R"({"type": "plane_collider"}, {"type": "event", "on": "collision", "trigger": "go"})",
                R"("velocity": [0, -1, 0])", R"("position": [0, 0.705, 0])"),
        waiting_states};
    expect_repeatable(scene, 1.5);
    // It lands 42.3 steps in.
    EXPECT_THAT(birth_steps(scene, "release start"), ElementsAre(43));
}

TEST(States, EachInstanceHasItsOwnAndKeepsItWhenThePoolsGrow) {
    Scene scene{spell_markers(), waiting_states};
    scene.simulation().set_state({}, "release");
    scene.play_to(0.1);
    const InstanceId other = scene.simulation().add_instance();
    scene.simulation().advance(0.5);
    scene.simulation().stop({});
    scene.simulation().advance(0.1);
    EXPECT_THAT(scene.particles("charge loop"), IsEmpty());
    EXPECT_THAT(birth_steps(scene, "release end"), ElementsAre(36));
    EXPECT_EQ(scene.particles("charge loop", other).size(), 3U);
    EXPECT_THAT(scene.particles("release end", other), IsEmpty());
}

TEST(States, KillOnStopEndsParticlesWithTheirState) {
    Scene scene{single_particle(R"({"type": "kill_on_stop"})", "", R"("state": "charge")"),
                waiting_states};
    EXPECT_EQ(scene.play_to(1).particles().size(), 1U);
    scene.simulation().fire_trigger({}, {"go", {}, {0, 1, 0}});
    EXPECT_THAT(scene.play_to(1.02).particles(), IsEmpty());
}

TEST(States, AnAutomaticCapacityHoldsAFastCycle) {
    Scene scene{
        R"({"state": "a", "section": "start", "spawn": [{"type": "burst", "count": 10}], "initial": {"lifetime": 2}})",
        R"("states": [{"name": "a", "start": 0.05, "loop": 0, "next": "a"}])"};
    EXPECT_EQ(scene.play_to(2.5).slice().dropped, 0U);
    EXPECT_GE(scene.slice().alive, 390U);
}

TEST(States, TheTimelinePredictsWhatTheGpuDoes) {
    Scene scene{section_marker("a", "start") + ',' + section_marker("b", "start"), R"("states": [
        {"name": "a", "start": 0.1, "trigger": "go", "next": "b"}, {"name": "b", "start": 0.1, "duration": 0.3, "next": "a"}])"};
    std::mt19937 random{19};
    for (int round = 0; round < 10; ++round) {
        scene.effect.preview_track.clear();
        for (double step = random() % 9; step < 150; step += 1 + random() % 25) {
            using Type = TrackEvent::Type;
            const std::array<TrackEvent, 4> events{{{.type = Type::Trigger, .trigger = "go"},
                                                    {.type = Type::State, .state = "a"},
                                                    {.type = Type::State, .state = "b"},
                                                    {.type = Type::Stop}}};
            scene.effect.preview_track.emplace_back(events.at(random() % events.size())).time =
                step / 60;
        }
        scene.apply();
        scene.simulation().restart({});
        scene.play_to(3);
        std::array<std::vector<int>, 2> predicted;
        for (const StateVisit& visit : predict_states(scene.effect)) {
            if (visit.left != visit.entered) {
                predicted.at(visit.state)
                    .push_back(static_cast<int>(std::lround(visit.entered * 60)));
            }
        }
        EXPECT_EQ(birth_steps(scene, "a start"), predicted[0]) << round;
        EXPECT_EQ(birth_steps(scene, "b start"), predicted[1]) << round;
    }
}

} // namespace
} // namespace mote::test
