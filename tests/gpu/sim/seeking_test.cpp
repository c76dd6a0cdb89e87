#include "editor/preview/preview.hpp"
#include "render/readback/bounds_query.hpp"
#include "sim/timeline.hpp"
#include "support/gpu.hpp"
#include "support/images.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

constexpr std::string_view event_hierarchy = R"(
    {"name": "drops", "position": [0, 1, 0], "spawn": [{"type": "rate", "rate": 90}],
     "initial": {"lifetime": {"min": 0.5, "max": 1.2}, "speed": 3, "spread": 60},
     "modules": [{"type": "gravity"}, {"type": "plane_collider"},
                 {"type": "event", "on": "death", "trigger": "gone"}],
     "renderers": [{"type": "billboard"}],
     "children": [{"name": "splash", "spawn": [{"type": "on_collision", "count": 3}, {"type": "rate", "rate": 7}]}]},
    {"name": "echo", "spawn": [{"type": "trigger", "name": "gone", "count": 2}]})";

class Seeking : public testing::Test {
protected:
    Scene scene{event_hierarchy, R"("duration": 1.7)"};
    Timeline timeline{scene.simulation(), {}};

    std::uint64_t seek(double steps) {
        timeline.seek(steps);
        return timeline.step_toward_target(10000);
    }
    [[nodiscard]] bool matches_playback() {
        return scene.all_particles() ==
               Scene{scene.effect}.play_to(timeline.target() / 60).all_particles();
    }
};

TEST_F(Seeking, FromEitherSideEqualsPlayingAndTakesUnderThirtySteps) {
    seek(180);
    EXPECT_GT(scene.slice("splash").alive, 100U);
    EXPECT_GT(scene.slice("echo").alive, 100U);
    for (const double steps : {119, 31, 150, 0, 179, 60, 59}) {
        EXPECT_LT(seek(steps), 30U);
        EXPECT_TRUE(matches_playback()) << steps;
    }
}

TEST_F(Seeking, StaysExactAndWithinASmallBudget) {
    timeline.budget = 2 * scene.simulation().checkpoint_bytes();
    seek(1);
    const std::size_t bytes = gpu().bytes();
    seek(180);
    EXPECT_EQ(timeline.checkpoint_ticks().size(), 2U);
    EXPECT_LE(gpu().bytes() - bytes, timeline.budget);
    for (const double steps : {170, 100, 40}) {
        EXPECT_LT(seek(steps), 90U);
        EXPECT_TRUE(matches_playback()) << steps;
    }
}

TEST_F(Seeking, ShowsTheEditedEffectPlayedFromItsStart) {
    seek(100);
    scene.effect.emitters[0].spawn[0]["rate"] = Quantity::constant(900);
    scene.apply();
    timeline.invalidate();
    timeline.play_to(125);
    timeline.step_toward_target(100);
    EXPECT_FALSE(matches_playback()) << "playing on keeps the live particles";
    seek(125);
    EXPECT_TRUE(matches_playback());
    seek(95);
    EXPECT_TRUE(matches_playback());
}

TEST_F(Seeking, WorksInSlices) {
    timeline.seek(70);
    int slices = 0;
    for (; !timeline.arrived(); ++slices) {
        EXPECT_LE(timeline.step_toward_target(8), 8U);
    }
    EXPECT_EQ(slices, 9);
    EXPECT_TRUE(matches_playback());
}

std::vector<glm::vec4> pixels_when_idle(editor::Preview& preview) {
    for (int frame = 0; frame < 1000 && !preview.transport.is_idle(); ++frame) {
        preview.advance(0.1, 0.05);
    }
    return preview.image({}, {64, 64}, {})->read().pixels;
}

TEST(Scrubbing, AnEditWhilePausedUpdatesThatSameFrame) {
    const auto pause_on = [](editor::Preview& preview, const Effect& effect) {
        preview.transport.playing = false;
        preview.show(effect, {}, ModuleFiles::Refuse);
        preview.advance(0, 0.05);
    };
    Effect effect = make_effect(event_hierarchy);
    editor::Preview edited{gpu()};
    pause_on(edited, effect);
    edited.transport.seek(0.8);
    const auto before = pixels_when_idle(edited);
    effect.emitters[0].initial["speed"] = Quantity::constant(6);
    pause_on(edited, effect);

    editor::Preview fresh{gpu()};
    pause_on(fresh, effect);
    fresh.transport.seek(0.8);
    EXPECT_TRUE(pixels_when_idle(edited) == pixels_when_idle(fresh));
    EXPECT_FALSE(pixels_when_idle(edited) == before);
    EXPECT_EQ(edited.transport.seconds(), 0.8);
}

TEST(Scrubbing, ALoopRangePlaysAgainFromItsStart) {
    editor::Preview preview{gpu()};
    preview.transport.loop = {0.5, 0.75};
    preview.show(make_effect(event_hierarchy), {}, ModuleFiles::Refuse);
    Range visited{1, 0};
    for (int frame = 0; frame < 60; ++frame) {
        preview.advance(1.0 / 30, 10);
        const double now = preview.transport.seconds();
        visited =
            frame < 30 ? visited : Range{std::min(visited.min, now), std::max(visited.max, now)};
    }
    EXPECT_NEAR(visited.min, 0.5, 1e-9);
    EXPECT_NEAR(visited.max, 0.75, 1e-9);
}

TEST(EmitterDuration, EndsItsBirthsInEachLoop) {
    Scene scene{
        R"({"delay": 0.25, "duration": 0.5, "spawn": [{"type": "rate", "rate": 100}], "initial": {"lifetime": 100}})",
        R"("duration": 1)"};
    EXPECT_EQ(scene.play_to(0.5).slice().alive, 25U);
    EXPECT_EQ(scene.play_to(1.2).slice().alive, 50U);
    EXPECT_EQ(scene.play_to(2).slice().alive, 100U);
}

TEST(MovingInstance, LeavesWorldParticlesBehindAndCarriesLocalOnes) {
    Scene scene{
        R"({"name": "left", "spawn": [{"type": "rate", "rate": 100}], "initial": {"lifetime": 9, "speed": 0}},
                   {"name": "carried", "space": "local", "spawn": [{"type": "rate", "rate": 100}], "initial": {"lifetime": 9, "speed": 0}})"};
    scene.simulation().set_transform_path({}, [](double steps) {
        return glm::translate(glm::mat4{1}, {10 * steps / 60, 0, 0});
    });
    scene.play_to(1);
    ASSERT_EQ(scene.slice("left").alive, 100U);
    // Positions are in the effect's space, which has moved at 10 m/s since each spawn.
    for (const ParticleRecord& particle : scene.particles("left")) {
        EXPECT_NEAR(particle.position.x, -10 * particle.age, 1e-3);
    }
    for (const ParticleRecord& particle : scene.particles("carried")) {
        EXPECT_NEAR(particle.position.x, 0, 1e-3);
    }
}

TEST(DebugViews, CountOverdrawHideEmittersAndFindParticles) {
    constexpr std::string_view additive = R"("blend": "additive")";
    const Effect effect =
        make_effect(square_billboard("[-5, 0, 0]", "[1, 0, 0, 1]", additive) + "," +
                        square_billboard("[5, 0, 0]", "[0, 1, 0, 1]", additive) + "," +
                        square_billboard("[500, 3, 0]", "[0, 0, 1, 1]", additive),
                    pixel_per_metre_camera);
    Scene scene{effect};
    scene.play_to(0.1);
    const Image overdraw = scene.render_hdr(
        test_image_size, {.draws_scene = false, .auxiliary_pass = AuxiliaryPass::Overdraw});
    EXPECT_EQ(pixel(overdraw, 0, 0).r, 2);
    EXPECT_EQ(pixel(overdraw, 10, 0).r, 1);
    EXPECT_EQ(pixel(overdraw, 25, 0).r, 0);

    const Image muted = scene.render_hdr(test_image_size,
                                         {.draws_scene = false, .hidden = {effect.emitters[0].id}});
    EXPECT_LT(distance_between(pixel(muted, 0, 0), {0, 1, 0}), 1e-3);

    const auto found = BoundsQuery{
        scene.simulation(),
        {effect.camera, test_image_size},
        test_image_size,
        {8, 4}}.read();
    EXPECT_NEAR(found.at(effect.emitters[1].id).from_pointer, 5, 0.1);
    EXPECT_EQ(found.at(effect.emitters[1].id).on_screen, 1U);
    EXPECT_EQ(found.at(effect.emitters[2].id).on_screen, 0U);
    EXPECT_EQ(found.at(effect.emitters[2].id).centres.max, glm::vec3(500, 3, 0));
}

} // namespace
} // namespace mote::test
