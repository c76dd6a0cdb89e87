#include "effect/assets.hpp"
#include "effect/capacity.hpp"
#include "effect/doubts.hpp"
#include "effect/likeness.hpp"
#include "support/crowds.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

TEST(Interactions, WhatCannotWorkIsDoubted) {
    const auto told = [](std::string_view modules) {
        const Effect effect =
            make_effect(lone(modules, "", R"("renderers": [{"type": "billboard"}])"));
        return to_string(to_diagnostics(doubts_about(effect), effect));
    };
    EXPECT_EQ(told(R"({"type": "flock"}, {"type": "liquid"}, {"type": "kill_crowded"})"), "");
    EXPECT_THAT(told(R"({"type": "flee", "emitter": "wolf"})"),
                HasSubstr(R"(no emitter has the id "wolf")"));
    EXPECT_THAT(told(R"({"type": "springs"})"), HasSubstr("its shape is of no use"));
    EXPECT_THAT(told(R"({"type": "grains"}, {"type": "liquid"})"),
                HasSubstr("grains module does nothing"));
    EXPECT_THAT(told(R"({"type": "drag", "coefficient": {"expression": "density"}})"),
                HasSubstr("never measured"));
    EXPECT_THAT(told(R"({"type": "walk"})"), HasSubstr("no collider"));
    EXPECT_THAT(told(R"({"type": "flock", "min_speed": 9})"), HasSubstr("above its max speed"));
    EXPECT_THAT(told(R"({"type": "oriented", "stiffness": 1e6})"), HasSubstr("held to 900"));
}

TEST(Structures, AStackOfTreesAndALateShatteringAreDoubted) {
    const auto told = [](const std::string& emitter) {
        const Effect effect = make_effect(emitter);
        return to_string(to_diagnostics(doubts_about(effect), effect));
    };
    constexpr std::string_view drawn = R"("renderers": [{"type": "billboard"}])";
    EXPECT_THAT(told(crowd(2, R"({"type": "tree"})", "", "", drawn)), HasSubstr("on one spot"));
    EXPECT_EQ(told(crowd(1, R"({"type": "tree"})", "", "", drawn)), "");
    EXPECT_THAT(
        told(crowd(1, R"({"type": "fracture"})", R"({"type": "shatter", "time": 1e6})", "", drawn)),
        HasSubstr("over before it shatters"));
}

TEST(Interactions, EachBirthOfAWeaveTakesRoomForAllOfIt) {
    const Effect effect = make_effect(crowd(3, R"({"type": "sheet", "points": [10, 7]})", ""));
    EXPECT_EQ(plan_room(effect).at("emitter").capacity, 210U);
    EXPECT_TRUE(needs_replay(make_effect(crowd(3, R"({"type": "sheet"})", "")), effect));
    EXPECT_FALSE(needs_replay(effect, effect));

    FileAssets assets{{}};
    EXPECT_THAT(
        to_string(check_assets(
            make_effect(crowd(
                1, R"({"type": "mesh_edges", "mesh": "builtin:cube", "most_points": 7})", "")),
            assets)),
        HasSubstr("the mesh has 8 points, and there is room for 7"));
}

} // namespace
} // namespace mote::test
