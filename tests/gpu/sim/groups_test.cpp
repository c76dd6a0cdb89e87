#include "core/rotation.hpp"
#include "effect/composition/emitter_transform.hpp"
#include "support/playback.hpp"
#include "support/scene.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::ElementsAre;

/// Has a value of each form and each dimension, and expressions that read the particle.
constexpr std::string_view busy_emitter = R"json({
    "id": "a", "delay": 0.1, "position": {"keyframes": [[0, [1, 0, 0]], [1, [0, 2, 1], "ease_in"]]},
    "rotation": {"curve": [[0, [0, 0, 0]], [1, [400, 0, 90]]]},
    "spawn": [{"type": "rate", "rate": {"mean": 40, "curve": [[0, 1], [1, 0.5]]}}, {"type": "burst", "time": 0.3, "count": 5}],
    "shape": {"type": "cone", "radius": 0.4},
    "initial": {"lifetime": {"min": 0.5, "max": 2}, "speed": {"mean": 3, "deviation": 0.5},
                "size": {"expression": "0.1 + 0.01 * position.x + 0.1 * time"}, "color": [1, 2, 3, 0.5]},
    "modules": [{"type": "gravity", "space": "effect"}, {"type": "drag", "coefficient": {"expression": "0.1 * speed + age"}},
                {"type": "attractor", "position": [2, 1, 0], "strength": 4, "falloff": 1, "core": 1},
                {"type": "push", "force": {"expression": "cross(velocity, [0, 1, 0]) - position"}},
                {"type": "vortex", "position": [0, 0, 1], "axis": [0, 1, 1], "rate": 40},
                {"type": "plane_collider", "position": [0, -0.5, 0], "normal": [0.2, 1, 0]}],
    "children": [{"id": "b", "position": [0.1, 0.2, 0], "spawn": [{"type": "on_death", "count": 2}],
                  "initial": {"lifetime": 3, "speed": 1, "spread": 30, "color": {"expression": "parent.color"}}}]})json";

void expect_transformed(Scene& plain, Scene& changed, const GroupTransform& by, glm::vec4 tint) {
    for (const char* id : {"a", "b"}) {
        const Particles wanted = plain.particles(id);
        const Particles found = changed.particles(id);
        ASSERT_EQ(found.size(), wanted.size()) << id;
        ASSERT_GT(found.size(), 5U);
        for (std::size_t i = 0; i < found.size(); ++i) {
            const glm::dvec3 position = by.matrix() * glm::dvec4{wanted[i].position, 1};
            const glm::dvec3 velocity =
                by.rotation * glm::dvec3{wanted[i].velocity} * by.scale * by.time_scale;
            EXPECT_LT(distance_between(found[i].position, position), 2e-3) << id << i;
            EXPECT_LT(distance_between(found[i].velocity, velocity), 2e-2) << id << i;
            EXPECT_NEAR(found[i].size, wanted[i].size * by.scale, 1e-4);
            EXPECT_EQ(found[i].color, wanted[i].color * tint);
        }
    }
}

TEST(Groups, PlayTheirEmittersMovedRotatedScaledTintedAndRetimed) {
    Scene plain{busy_emitter, R"("duration": 2, "step_rate": 60)"};
    Scene grouped{
        fmt::format(
            R"({{"type": "group", "position": [3, -1, 2], "rotation": [30, 50, -20], "scale": 3, "delay": 0.5,
                                  "time_scale": 2, "tint": [0.5, 2, 1, 0.25], "children": [{}]}})",
            busy_emitter),
        R"("duration": 2, "step_rate": 120)"};
    expect_transformed(plain.play_to(1.5), grouped.play_to(0.5 + 0.75),
                       {{3, -1, 2}, rotation_matrix({30, 50, -20}), 3, 2}, {0.5, 2, 1, 0.25});

    Effect whole = plain.effect;
    EXPECT_TRUE(scale_effect(whole, 0.5, 0.25).empty());
    whole.step_rate = 15;
    Scene scaled{whole};
    expect_transformed(plain, scaled.play_to(6), {.scale = 0.5, .time_scale = 0.25}, glm::vec4{1});
}

/// Returns the steps in which a burst at 0.2 s of a linked effect happens, at ten steps a second.
std::vector<int> linked_bursts(std::string_view source, std::string_view link,
                               std::string_view host) {
    const Folder folder;
    folder.write("fx/a.json",
                 effect_text(R"({"id": "a", "spawn": [{"type": "burst", "time": 0.2, "count": 1}],
                                              "initial": {"lifetime": 100}})",
                             source));
    folder.write("fx/once.json", effect_text(R"({"type": "link", "id": "in", "file": "a.json"})",
                                             R"("duration": 1.2, "loop": false)"));
    Scene scene{folder, fmt::format(R"({{"type": "link", "id": "fx", {}}})", link),
                fmt::format(R"("step_rate": 10, {})", host)};
    return birth_steps(scene.play_to(4.5));
}

TEST(Links, KeepTheirSourcesScheduleWithinTheEffects) {
    constexpr std::string_view looping = R"("duration": 0.5)";
    constexpr std::string_view one_shot = R"("duration": 0.5, "loop": false)";
    constexpr std::string_view delayed = R"("file": "fx/a.json", "delay": 0.3)";
    EXPECT_THAT(linked_bursts(one_shot, delayed, R"("duration": 2)"), ElementsAre(5, 25));
    EXPECT_THAT(linked_bursts(one_shot, delayed, R"("duration": 0.1, "loop": false)"),
                ElementsAre(5));
    EXPECT_THAT(linked_bursts(looping, delayed, R"("duration": 1.8, "loop": false)"),
                ElementsAre(5, 10, 15));
    EXPECT_THAT(
        linked_bursts(looping, R"("file": "fx/a.json", "time_scale": 0.5)", R"("duration": 2.5)"),
        ElementsAre(4, 14, 24, 34, 44));
    EXPECT_THAT(linked_bursts(one_shot, R"("file": "fx/a.json", "duration": 1.5, "loop": true)",
                              R"("duration": 2)"),
                ElementsAre(2, 17, 32));
    EXPECT_THAT(linked_bursts(looping, R"("file": "fx/once.json")", R"("duration": 3)"),
                ElementsAre(2, 7, 32, 37))
        << "a loop ends with the one-shot effect that links it, and comes again with that";
}

TEST(Links, PlayWhereEachParentParticleDiesAndRepeatExactly) {
    const Folder folder;
    folder.write(
        "pop.json",
        effect_text(R"({"id": "a", "position": {"keyframes": [[0, [0, 0, 0]], [1, [0, 0, 10]]]},
                                             "spawn": [{"type": "burst", "time": 0.5, "count": 1}],
                                             "initial": {"lifetime": 9, "size": {"expression": "power"}}})",
                    R"("duration": 1, "parameters": {"power": 1})"));
    const std::string emitters = R"({"id": "rocket", "spawn": [{"type": "burst", "count": 1}],
        "initial": {"lifetime": 1, "velocity": [4, 0, 0]},
        "children": [{"type": "link", "id": "pop", "file": "pop.json", "play_on": "death", "position": [0, 1, 0],
                      "parameters": {"power": {"parameter": "own"}}}]})";
    constexpr std::string_view settings = R"("loop": false, "parameters": {"own": 0.75})";
    Scene scene{folder, emitters, settings};
    EXPECT_THAT(scene.play_to(1.4).particles("pop/a"), testing::IsEmpty());
    const ParticleRecord particle = scene.play_to(2).only_particle("pop/a");
    EXPECT_LT(distance_between(particle.position, {4, 1, 5}), 0.02);
    EXPECT_EQ(particle.size, 0.75F);

    Scene again{folder, emitters, settings};
    expect_repeatable(again, 2);
}

TEST(SwitchedOff, EmittersAndModulesDoNotPlay) {
    Scene scene{
        R"({"enabled": false, "spawn": [{"type": "burst"}], "children": [{"spawn": [{"type": "on_birth"}]}]},)" +
        single_particle(R"({"type": "gravity", "enabled": false})", R"("velocity": [1, 0, 0])")};
    const Particles all = scene.play_to(1).all_particles();
    ASSERT_EQ(all.size(), 1U);
    EXPECT_LT(distance_between(all[0].position, {1, 0, 0}), 1e-5);
}

} // namespace
} // namespace mote::test
