#include "support/scene.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

std::string with_child(std::string_view parent, std::string_view spawner,
                       std::string_view child = R"("initial": {"lifetime": 50})") {
    return fmt::format(
        R"({{"name": "parent", {}, "children": [{{"name": "child", "spawn": [{}], {}}}]}})", parent,
        spawner, child);
}

/// One parent that flies along +X at 10 m/s and dies between two steps.
constexpr std::string_view moving_parent =
    R"("spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 0.505, "velocity": [10, 0, 0]})";

TEST(Children, FiftyParentsWithThreeEachGive150WithNoCapacitySet) {
    for (const char* type : {"on_birth", "on_death", "burst"}) {
        Scene scene{
            with_child(
                R"("spawn": [{"type": "burst", "count": 50}], "initial": {"lifetime": {"min": 0.1, "max": 0.5}})",
                fmt::format(R"({{"type": "{}", "count": 3}})", type)),
            no_loop};
        EXPECT_EQ(scene.play_to(1).particles("child").size(), 150U) << type;
        EXPECT_EQ(scene.slice("child").dropped, 0U) << type;
    }
}

TEST(Children, OverflowIsDroppedAndCounted) {
    Scene scene{
        with_child(R"("spawn": [{"type": "burst", "count": 50}], "initial": {"lifetime": 0.1})",
                   R"({"type": "on_death", "count": 3})",
                   R"("capacity": 100, "initial": {"lifetime": 50})"),
        no_loop};
    EXPECT_EQ(scene.play_to(1).particles("child").size(), 100U);
    EXPECT_EQ(scene.slice("child").dropped, 50U);
}

TEST(Children, AnOverflowBeyond32BitsNeitherWrapsNorHangs) {
    Scene scene{
        with_child(R"("spawn": [{"type": "burst", "count": 1024}], "initial": {"lifetime": 0.1})",
                   R"({"type": "on_death", "count": 16777216})",
                   R"("capacity": 100, "initial": {"lifetime": 50})"),
        no_loop};
    EXPECT_EQ(scene.play_to(0.2).particles("child").size(), 100U);
    EXPECT_GT(scene.slice("child").dropped, 2'000'000'000U);
}

TEST(Children, OnDeathBeginsWhereAndWhenTheParentEndedAndInheritsOnlyPosition) {
    Scene scene{with_child(moving_parent, R"({"type": "on_death", "count": 1})",
                           R"("position": [0, 2, 0], "initial": {"lifetime": 50})"),
                no_loop};
    const ParticleRecord child = scene.play_to(1).particles("child").at(0);
    EXPECT_LT(distance_between(child.position, {5.05, 2, 0}), 1e-5);
    EXPECT_NEAR(child.age, 0.495, 1e-6);
    EXPECT_EQ(child.velocity, glm::vec3{0});
}

TEST(Children, ABurstRunsOnTheParentsAgeAndOnlyWhileItLives) {
    Scene scene{
        with_child(
            moving_parent,
            R"({"type": "burst", "time": 0.21, "count": 2}, {"type": "burst", "time": 0.51, "count": 9})"),
        no_loop};
    const Particles children = scene.play_to(1).particles("child");
    ASSERT_EQ(children.size(), 2U);
    EXPECT_NEAR(children[0].position.x, 2.1, 1e-5);
}

TEST(Children, ARateLeavesAUniformTrailEvenAfterTheScheduleEnds) {
    Scene scene{with_child(moving_parent, R"({"type": "rate", "rate": 200})"),
                R"("loop": false, "duration": 0.1)"};
    const Particles trail = scene.play_to(1).particles("child");
    ASSERT_EQ(trail.size(), 101U);
    for (std::size_t i = 1; i < trail.size(); ++i) {
        EXPECT_NEAR(trail[i].position.x - trail[i - 1].position.x, 0.05, 1e-4);
    }
}

TEST(Children, SlowRatesAddUpAcrossManyParents) {
    Scene scene{
        with_child(R"("spawn": [{"type": "burst", "count": 4000}], "initial": {"lifetime": 0.5})",
                   R"({"type": "rate", "rate": 0.5})"),
        no_loop};
    EXPECT_NEAR(scene.play_to(1).slice("child").alive, 1000, 100);
}

TEST(Children, EachChildLandsOnItsOwnParentAcrossManyPages) {
    Scene scene{
        with_child(
            R"("spawn": [{"type": "burst", "count": 1500}], "shape": {"type": "box"}, "initial": {"lifetime": 50})",
            R"({"type": "on_birth", "count": 2}, {"type": "burst", "count": 1})"),
        no_loop};
    const Particles parents = scene.play_to(0.1).particles("parent");
    const Particles children = scene.particles("child");
    ASSERT_EQ(children.size(), 4500U);
    for (std::size_t i = 0; i < children.size(); ++i) {
        ASSERT_EQ(children[i].position, parents.at(i / 3).position) << i;
    }
}

TEST(Children, AParentThatLivesLessThanAStepStillRaisesBothEvents) {
    Scene scene{
        with_child(R"("spawn": [{"type": "rate", "rate": 600}], "initial": {"lifetime": 0.001})",
                   R"({"type": "on_birth", "count": 1}, {"type": "on_death", "count": 1})"),
        R"("loop": false, "duration": 1)"};
    EXPECT_EQ(scene.play_to(1.5).slice("child").alive, 1200U);
    EXPECT_EQ(scene.slice("parent").used, 0U);
}

TEST(Children, AParentsSlotIsReusedInTheStepInWhichItDies) {
    Scene scene{
        with_child(
            R"("capacity": 2000, "spawn": [{"type": "burst", "count": 2000}], "initial": {"lifetime": 0.1})",
            R"({"type": "on_death", "count": 1})", R"("initial": {"lifetime": 1})"),
        R"("duration": 0.105)"};
    EXPECT_EQ(scene.play_to(0.55).slice("child").alive, 10000U);
    EXPECT_EQ(scene.slice("parent").dropped, 0U);
}

TEST(Children, HierarchiesRunFiveDeep) {
    std::string hierarchy =
        R"({"name": "last", "spawn": [{"type": "on_death", "count": 2}], "initial": {"lifetime": 50}})";
    for (const char* spawner : {R"("rate", "rate": 30)", R"("on_birth", "count": 4)",
                                R"("on_death", "count": 5)", R"("burst", "count": 6)"}) {
        hierarchy = fmt::format(
            R"({{"spawn": [{{"type": {}}}], "initial": {{"lifetime": 0.1}}, "children": [{}]}})",
            spawner, hierarchy);
    }
    Scene scene{hierarchy, no_loop};
    EXPECT_EQ(scene.play_to(1).all_particles().size(), 6U * 5 * 4 * 3 * 2);
    EXPECT_EQ(scene.slice("last").alive, 6U * 5 * 4 * 3 * 2);
}

TEST(Children, AThousandCollisionsGiveAThousandEventsAtAnyFrameRate) {
    // The particles land at different times, and then rest on the floor.
    const std::string rain =
        with_child(R"("position": [0, 2, 0], "spawn": [{"type": "burst", "count": 1000}],
        "shape": {"type": "box", "size": 3}, "initial": {"lifetime": 50},
        "modules": [{"type": "gravity"}, {"type": "plane_collider", "bounce": 0}])",
                   R"({"type": "on_collision", "count": 1})");
    for (const int fps : {500, 60, 4}) {
        Scene scene{rain, no_loop};
        for (int frame = 0; frame < 2 * fps; ++frame) {
            scene.simulation().advance(1.0 / fps);
        }
        const Particles splashes = scene.particles("child");
        EXPECT_EQ(splashes.size(), 1000U) << fps;
        EXPECT_EQ(scene.slice("child").dropped, 0U);
        EXPECT_LT(mean_of(splashes, [](auto& p) { return std::abs(p.position.y); }), 1e-6);
    }
}

TEST(Children, AfterACollisionUpIsTheSurfacesNormal) {
    Scene scene{
        with_child(
            fmt::format(
                R"({}, "modules": [{{"type": "plane_collider", "position": [3.05, 0, 0], "normal": [-3, -4, 0]}}])",
                moving_parent),
            R"({"type": "on_collision", "count": 1})",
            R"("initial": {"lifetime": 50, "speed": 1})"),
        no_loop};
    const ParticleRecord splash = scene.play_to(1).particles("child").at(0);
    EXPECT_LT(distance_between(splash.velocity, {-0.6, -0.8, 0}), 1e-6);
    EXPECT_LT(distance_between(splash.position,
                               glm::dvec3{3.05, 0, 0} + glm::dvec3{-0.6, -0.8, 0} * (1 - 0.305)),
              1e-4);
}

} // namespace
} // namespace mote::test
