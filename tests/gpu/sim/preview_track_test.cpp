#include "support/playback.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::ElementsAre;

constexpr std::string_view tracked_emitters = R"(
    {"id": "stream", "spawn": [{"type": "burst", "count": 1, "cycles": 99, "interval": 0.1}], "position": [1, 0, 0],
     "initial": {"lifetime": 100, "size": {"expression": "power"}}},
    {"id": "footsteps", "spawn": [{"type": "distance", "per_metre": 10}], "capacity": 500, "initial": {"lifetime": 100}},
    {"id": "shots", "spawn": [{"type": "trigger", "name": "fire", "count": 1}], "initial": {"lifetime": 100, "speed": 1}})";

glm::dvec3 world_position(Scene& scene, const ParticleRecord& particle) {
    return scene.simulation().instance({}).transform * glm::vec4{particle.position, 1};
}

TEST(PreviewTrack, FiresChangesMovesTeleportsAndStopsExactly) {
    Scene scene{tracked_emitters, R"("parameters": {"power": 1}, "preview_track": [
        {"time": 1.8, "type": "stop"},
        {"time": 0.25, "type": "trigger", "trigger": "fire", "position": [0, 2, 0], "rotation": [0, 0, -90]},
        {"time": 0.2, "type": "parameter", "parameter": "power", "value": 3, "duration": 0.4},
        {"time": 0.5, "type": "move", "position": [0, 0, 2], "duration": 0.5},
        {"time": 1.5, "type": "move", "position": [9, 0, 2], "rotation": [0, 90, 0]}])"};
    expect_repeatable(scene, 2);

    EXPECT_THAT(birth_steps(scene, "shots"), ElementsAre(15));
    EXPECT_LT(distance_between(world_position(scene, scene.only_particle("shots")), {1.75, 2, 0}),
              1e-4);
    const Particles stream = scene.particles("stream");
    ASSERT_EQ(stream.size(), 18U);
    EXPECT_NEAR(stream[2].size, 1, 1e-6);
    EXPECT_NEAR(stream[4].size, 2, 1e-6);
    EXPECT_NEAR(stream[9].size, 3, 1e-6);
    EXPECT_LT(distance_between(world_position(scene, stream[7]), {1, 0, 0.8}), 1e-4);
    EXPECT_LT(distance_between(world_position(scene, stream[15]), {9, 0, 1}), 1e-4);
    EXPECT_EQ(scene.particles("footsteps").size(), 20U) << "the teleport leaves none";
}

TEST(PreviewTrack, CountsFromTheEndOfThePrewarmAndWakesAnEffectWithNoParticles) {
    Scene scene{
        R"({"spawn": [{"type": "trigger", "name": "fire", "count": 1}], "initial": {"lifetime": 100, "speed": 1}})",
        R"("prewarm": 1, "preview_track": [{"time": 0.5, "type": "trigger", "trigger": "fire"},
                                                   {"time": 0, "type": "move", "position": [5, 0, 0]}])"};
    EXPECT_EQ(scene.play_to(0.1).simulation().instance({}).transform[3].x, 5);
    EXPECT_THAT(birth_steps(scene.play_to(2)), ElementsAre(90));

    scene.effect.preview_track.clear();
    scene.apply();
    scene.simulation().restart({});
    EXPECT_TRUE(scene.play_to(2).particles().empty());
    EXPECT_EQ(scene.simulation().instance({}).transform, glm::mat4{1});
}

} // namespace
} // namespace mote::test
