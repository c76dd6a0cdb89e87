#include "support/statistics.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

using P = const ParticleRecord&;

/// Returns the children that a parent spawns at 1 s, when it is at (2, 0, 0), 2 m wide and half
/// faded.
Particles children(std::string_view members, int count = 1) {
    Scene scene{fmt::format(
        R"({{"rotation": [0, 0, -90], "spawn": [{{"type": "burst", "count": 1}}], "initial": {{"lifetime": 2, "speed": 2, "size": 4, "color": [2, 1, 0, 1]}},
        "modules": [{{"type": "size_over_life"}}, {{"type": "color_over_life"}}],
        "children": [{{"name": "child", "spawn": [{{"type": "burst", "time": 0.9999, "count": {}}}], {}}}]}})",
        count, members)};
    return scene.play_to(1).particles("child");
}

TEST(Inheritance, EachAttributeIsInheritedByItsAmount) {
    const ParticleRecord half =
        children(
            R"("initial": {"size": 1}, "inherit": {"position": 0.5, "velocity": 0.5, "color": 0.5, "size": 0.5})")
            .at(0);
    EXPECT_LT(distance_between(half.position, {1, 0, 0}), 1e-3);
    EXPECT_LT(distance_between(half.velocity, {1, 0, 0}), 1e-4);
    EXPECT_LT(glm::distance(half.color, {1.5, 1, 0.5, 0.75}), 1e-3);
    EXPECT_NEAR(half.size, 1.5, 1e-3);
    EXPECT_LT(
        distance_between(
            children(R"("initial": {"speed": 1}, "inherit": {"orientation": 1})").at(0).velocity,
            {1, 0, 0}),
        1e-4);
    EXPECT_LT(distance_between(
                  children(R"("initial": {"speed": 1.41421}, "inherit": {"orientation": 0.5})")
                      .at(0)
                      .velocity,
                  {1, 1, 0}),
              1e-4);
}

TEST(Inheritance, AnAmountCanVaryFromChildToChild) {
    EXPECT_TRUE(is_uniform(children(R"("inherit": {"velocity": {"min": 0, "max": 1}})", 5000),
                           [](P p) { return p.velocity.x / 2; }));
}

TEST(Inheritance, TheParentsSizeScalesShapeAndBirths) {
    const Particles cloud = children(
        R"("shape": {"type": "sphere", "thickness": 0}, "inherit": {"shape_by_size": 1, "births_by_size": 2})",
        100);
    EXPECT_EQ(cloud.size(), 400U);
    EXPECT_NEAR(mean_of(cloud,
                        [](P p) {
                            return distance_between(p.position, {2, 0, 0});
                        }),
                2, 1e-3);
}

TEST(Inheritance, ExpressionsCanReadTheParent) {
    const ParticleRecord p =
        children(
            R"("initial": {"size": {"expression": "parent.size + parent.life"}, "color": {"expression": "parent.color.bgra"},
        "velocity": {"expression": "[parent.speed, parent.age, parent.position.x]"}})")
            .at(0);
    EXPECT_NEAR(p.size, 2.5, 1e-3);
    EXPECT_LT(glm::distance(p.color, {0, 1, 2, 0.5}), 1e-3);
    EXPECT_LT(distance_between(p.velocity, {2, 1, 2}), 1e-3);
}

constexpr const char* rain =
    R"({{"name": "rain", "position": [0, 1, 0], "spawn": [{{"type": "burst", "count": 4000}}], "shape": {{"type": "rectangle"}},
    "initial": {{"speed": {{"min": -10, "max": -2}}}}, "modules": [{{"type": "plane_collider"}}{}], "children": [{}]}})";

TEST(Events, HaveAProbabilityAndAMinimumSpeed) {
    Scene scene{fmt::format(
        rain, "",
        R"({"name": "some", "spawn": [{"type": "on_collision", "count": 1, "probability": 0.3}]},
        {"name": "hard", "spawn": [{"type": "on_collision", "count": 1, "least_speed": 8}]},
        {"name": "born", "spawn": [{"type": "on_birth", "count": 1, "probability": 0.5}]},
        {"name": "dead", "spawn": [{"type": "on_death", "count": 1, "probability": 0.1}]})")};
    const double hard =
        4000 * mean_of(scene.play_to(0.05).particles(), [](P p) { return p.velocity.y <= -8; });
    scene.play_to(1.1);
    EXPECT_EQ(scene.slice("hard").next_birth, hard);
    EXPECT_NEAR(scene.slice("some").next_birth, 1200, 100);
    EXPECT_NEAR(scene.slice("born").next_birth, 2000, 110);
    EXPECT_NEAR(scene.slice("dead").next_birth, 400, 65);
}

TEST(Events, AChildKeepsItsOwnShapeWhateverTriggersIt) {
    for (const char* spawner : {"on_birth", "on_death", "on_collision"}) {
        Scene scene{single_particle(R"({"type": "plane_collider", "on_hit": "die"})",
                                    R"("speed": -1)",
                                    fmt::format(R"("children": [{{"name": "ring",
            "spawn": [{{"type": "{}", "count": 500}}], "shape": {{"type": "ring", "radius": 2}}}}])",
                                                spawner))};
        const Particles ring = scene.play_to(0.1).particles("ring");
        EXPECT_NEAR(mean_of(ring, [](P p) { return glm::length(p.position); }), 2, 1e-4) << spawner;
        EXPECT_TRUE(is_uniform(ring, [](P p) { return azimuth_of(p.position); })) << spawner;
    }
}

TEST(Triggers, FireAmongMoreInstancesThanAStorageBlockHoldsQueuesFor) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 3}], "modules": [{"type": "event", "trigger": "born", "on": "birth"}]},
        {"name": "echo", "spawn": [{"type": "trigger", "name": "born", "count": 2}]})"};
    scene.simulation().reserve_instances(4200);
    EXPECT_EQ(scene.play_to(0.05).particles("echo").size(), 6U);
}

TEST(Triggers, ReachEveryListenerAtEachEventsPositionWithNoCapacitySet) {
    const std::string listeners =
        R"({"name": "splash", "spawn": [{"type": "trigger", "name": "hit", "count": 2}]},
        {"name": "deaf", "spawn": [{"type": "trigger", "name": "other"}]},
        {"name": "lamps", "position": [0, 7, 0], "spawn": [{"type": "burst", "count": 3}], "children": [{"name": "blink", "spawn": [{"type": "trigger", "name": "hit", "count": 1}]}]}, )";
    Scene scene{
        listeners +
        fmt::format(rain, R"(, {"type": "event", "trigger": "hit", "on": "collision"})",
                    R"({"name": "mark", "spawn": [{"type": "on_collision", "count": 2}]})")};
    const InstanceId idle = scene.simulation().add_instance();
    const Particles marks = scene.play_to(0.7).particles("mark");
    const Particles splashes = scene.particles("splash");
    ASSERT_EQ(marks.size(), 8000U);
    ASSERT_EQ(splashes.size(), 8000U);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        ASSERT_EQ(splashes[i].position, marks[i].position);
        ASSERT_NEAR(marks[i].age - splashes[i].age, 1 / 60.0, 1e-5);
    }
    EXPECT_EQ(scene.slice("blink").alive, 12000U);
    EXPECT_EQ(mean_of(scene.particles("blink"), [](P p) { return p.position.y; }), 7);
    EXPECT_EQ(scene.slice("deaf").alive, 0U);
    EXPECT_EQ(scene.slice("splash", idle).alive, 0U);
}

TEST(Triggers, RunDownAChainAfterTheScheduleHasEndedAndDropNothing) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 20}], "initial": {"lifetime": 0.3}, "modules": [{"type": "event", "trigger": "a"}]},
        {"spawn": [{"type": "trigger", "name": "a"}], "initial": {"lifetime": 0.1}, "modules": [{"type": "event", "trigger": "b"}]},
        {"spawn": [{"type": "trigger", "name": "b"}], "initial": {"lifetime": 0.1}, "modules": [{"type": "event", "trigger": "c"}]},
        {"name": "last", "spawn": [{"type": "trigger", "name": "c"}]})",
        R"("duration": 0.1, "loop": false)"};
    EXPECT_EQ(scene.play_to(0.7).slice("last").alive, 20000U);
}

TEST(Triggers, AddUpOverTheirSourcesAndCanFormACycle) {
    Scene scene{
        R"({"name": "chain", "spawn": [{"type": "burst", "count": 1}, {"type": "trigger", "count": 1}], "initial": {"lifetime": 0.095},
        "modules": [{"type": "event"}, {"type": "event"}]})"};
    EXPECT_EQ(scene.play_to(0.4).slice().alive, 8U);
    scene.simulation().restart({});
    EXPECT_EQ(scene.play_to(0.05).slice().alive, 1U);
}

} // namespace
} // namespace mote::test
