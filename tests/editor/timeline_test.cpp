#include "editor/editor_driver.hpp"
#include "support/effects.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using Timeline = EditorDriver;

TEST_F(Timeline, KeysAGizmoAndMovesScalesEasesAndDeletesTheKeyframes) {
    open(effect_text(
        R"({"name": "a"})",
        R"("duration": 4, "camera": {"position": [0, 0, 9], "target": [0, 0, 0], "height": 10})"));
    const auto keyframes = [&] {
        return std::get<Quantity>(saved().emitters.at(0).placement["position"]).keyframes;
    };
    const int metre = screen("viewport/image").size.y / 10;
    keys("x k");
    fill("timeline/seconds", "1.5");
    drag("viewport/move x", {2 * metre, 0});
    ASSERT_EQ(keyframes().size(), 2U);
    EXPECT_EQ(keyframes()[1].time, 1.5);
    EXPECT_EQ(glm::dvec3{keyframes()[1].value}, glm::dvec3(2, 0, 0));

    const int second = position_of("position/1/keyframe").x - position_of("position/0/keyframe").x;
    click("/position/name");
    drag("position/0/keyframe", {second / 2, 0});
    drag("position/scale", {second, 0});
    const std::vector<Keyframe> moved = keyframes();
    EXPECT_NEAR(moved.at(0).time, 1, 0.05);
    EXPECT_NEAR(moved.at(1).time, 3, 0.05);

    const glm::ivec2 first = position_of("position/0/keyframe");
    xdotool("mousemove " + std::to_string(first.x) + " " + std::to_string(first.y) + " click 3");
    click("/Ease out");
    EXPECT_EQ(keyframes().at(0).easing, Easing::EaseOut);
    keys("Delete");
    EXPECT_TRUE(keyframes().empty());

    keys("shift+k");
    fill("emitter/position", {5});
    EXPECT_EQ(keyframes().size(), 2U);
}

TEST_F(Timeline, AFiredTriggerIsRecordedAndSurvivesScrubbing) {
    open(effect_text(
        R"({"spawn": [{"type": "trigger", "name": "go", "count": 1}], "initial": {"lifetime": 99, "speed": 0, "size": 3},
                         "renderers": [{"type": "billboard"}]})"));
    keys("h");
    click("/Track");
    click("/Fire a trigger");
    click("/go");
    EXPECT_EQ(saved().preview_track.at(0).time, 0.5);
    fill("timeline/seconds", "0.4");
    EXPECT_TRUE(shows("Nothing is alive at 0.40 s."));
    fill("timeline/seconds", "0.6");
    await_idle();
    EXPECT_FALSE(shows("Nothing is alive at 0.60 s."));
}

TEST_F(Timeline, KeysAStateFromWhenAParticleReallyTriggeredIt) {
    open(effect_text(
        R"({"name": "a", "state": "second"},
        {"spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 3, "speed": 0, "velocity": [0, -1, 0]}, "position": [0, 0.99, 0],
         "modules": [{"type": "plane_collider", "on_hit": "die"}, {"type": "event", "trigger": "hit", "on": "collision"}]})",
        R"("states": [{"name": "first", "trigger": "hit", "next": "second"}, {"name": "second", "loop": 2}])"));
    fill("timeline/seconds", "1.5");
    await_idle();
    keys("k");
    EXPECT_NEAR(
        std::get<Quantity>(saved().emitters.at(0).placement["position"]).keyframes.at(0).time, 0.5,
        0.02);
}

} // namespace
} // namespace mote::test
