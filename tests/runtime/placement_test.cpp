#include "runtime/game.hpp"
#include "support/gpu.hpp"
#include "support/images.hpp"

#include <glm/ext.hpp>

namespace mote::test {
namespace {

const glm::mat4 mirror = glm::scale(glm::mat4{1}, {-1, 1, 1});
const std::string still_square = square_billboard("[0, 0, 0]", "[1, 1, 1, 1]", R"("layer": 0)", 1);

TEST_F(Game, AForceKeepsItsWorldDirectionOnAWallUnlessItIsInEffectSpace) {
    const glm::mat4 on_wall = glm::rotate(glm::mat4{1}, glm::half_pi<float>(), {0, 0, 1});
    const auto velocity_under = [&](std::string_view force) {
        const InstanceRef instance = play_at(load(single_particle(force)), on_wall);
        run(1);
        return particles_of(instance).at(0).velocity;
    };
    EXPECT_LT(distance_between(velocity_under(R"({"type": "gravity"})"), {0, -9.8, 0}), 1e-3);
    EXPECT_LT(
        distance_between(velocity_under(R"({"type": "gravity", "space": "effect"})"), {9.8, 0, 0}),
        1e-3);
}

TEST_F(Game, WorldParticlesStayWhenTheirInstanceIsScaledOrMirrored) {
    const InstanceRef instance =
        load(single_particle("", R"("velocity": [1, 0, 0])", R"("position": [10, 2, 0])")).play();
    run(0.5);
    float x = 10.5;
    for (const glm::mat4& transform :
         {glm::scale(at(1, 0, 0), glm::vec3{2}), mirror, glm::scale(at(0, 0, 3), {0.5, 3, 1})}) {
        instance.move(glm::value_ptr(transform));
        run(0.5);
        x += 0.5F;
        EXPECT_LT(distance_between(particles_of(instance).at(0).position, {x, 2, 0}), 1e-3);
    }
}

TEST_F(Game, ALitMeshInAMirrorOrOnAMirroredInstanceIsItsMirrorImage) {
    const EffectRef effect = load(single_particle(
        "", R"("size": 3)",
        R"("position": [1.5, 0, 0], "renderers": [{"type": "mesh", "mesh": "builtin:cone"}])"));
    const mote_sky sky{.toward_sun = {0, 0.6F, 0.8F}, .sunlight = {1, 1, 1}};
    view.sky = &sky;
    const InstanceRef instance = effect.play();
    run(0.05);
    const Image wanted = flipped(frame(), {true, false});
    EXPECT_GT(total_radiance(wanted).r, 50);

    const glm::mat4 camera = glm::make_mat4(view.world_to_camera);
    std::copy_n(glm::value_ptr(camera * mirror), 16, view.world_to_camera);
    EXPECT_LT(relative_difference(wanted, frame()), 0.01);

    look({0, 0, 10});
    instance.destroy();
    play_at(effect, mirror);
    run(0.05);
    EXPECT_LT(relative_difference(wanted, frame()), 0.01);
}

TEST_F(Game, AFlippedProjectionGivesTheFlippedImage) {
    load(
        single_particle(
            "", R"("size": 3)",
            R"("position": [1.5, 1, 0], "renderers": [{"type": "mesh", "mesh": "builtin:cone"}])") +
        "," + square_billboard("[-2, -1, 0]", "[1, 1, 1, 1]", R"("texture": "builtin:banner")", 3))
        .play();
    run(0.05);
    const Image upright = frame();
    const glm::mat4 projection = glm::make_mat4(view.projection);
    for (const glm::bvec2 axes : {glm::bvec2{false, true}, {true, false}, {true, true}}) {
        look({0, 0, 10}, glm::vec3{0},
             glm::scale(glm::mat4{1}, {1.0F - 2.0F * glm::vec2{axes}, 1}) * projection);
        EXPECT_LT(relative_difference(flipped(upright, axes), frame()), 1e-4);
    }
}

TEST_F(Game, ATeleportWhilePausedIsDrawn) {
    const InstanceRef instance =
        load(single_particle("", R"("size": 1)",
                             R"("space": "local", "renderers": [{"type": "billboard"}])"))
            .play({.transform = glm::value_ptr(at(100, 0, 0))});
    run(0.1);
    instance.set_paused(true);
    instance.teleport(glm::value_ptr(at(0, 0, 0)));
    EXPECT_GT(pixel(frame(), 0, 0).r, 0.5) << "before any update";
    run(0.1);
    EXPECT_GT(pixel(frame(), 0, 0).r, 0.5);
}

TEST_F(Game, AOneShotThatIsTeleportedEachFrameFinishesUnderLateFences) {
    delay_fences(2);
    const InstanceRef instance =
        load(R"({"spawn": [{"type": "burst"}], "initial": {"lifetime": 0.1}})",
             R"("loop": false, "duration": 0.1)")
            .play({.destroy_when_finished = true});
    int frames = 0;
    for (; frames < 60 && instance.is_alive(); ++frames) {
        instance.teleport(glm::value_ptr(at(static_cast<float>(frames), 0, 0)));
        gpu().finish();
        step();
    }
    EXPECT_GE(frames, 6 + 2);
    EXPECT_LE(frames, 12);
    EXPECT_EQ(context->statistics().instances, 0U);
}

TEST_F(Game, EventsOnTheirWayAreDeliveredAfterTheirInstanceIsDestroyed) {
    delay_fences(2);
    int owner = 0;
    const EffectRef effect =
        load(single_particle(R"({"type": "event", "trigger": "born", "on": "birth"})"));
    const InstanceRef instance = effect.play({.user = &owner});
    step();
    EXPECT_FALSE(context->next_event());
    instance.destroy();
    const InstanceRef in_its_slot = effect.play();
    const std::vector<mote_event> events = run(0.1);
    ASSERT_EQ(events.size(), 2U);
    EXPECT_TRUE(instance.is(events[0].instance) && events[0].user == &owner);
    EXPECT_TRUE(in_its_slot.is(events[1].instance));
}

TEST_F(Game, ShiftingTheOriginMovesParticlesBoundsAndEventsOnTheirWay) {
    delay_fences(2);
    const InstanceRef instance =
        load(still_square + "," +
             R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 0.11},
                 "modules": [{"type": "event", "trigger": "gone", "on": "death"}]})")
            .play({.transform = glm::value_ptr(at(5000, 0, 0))});
    look({5000, 0, 10}, {5000, 0, 0});
    run(0.1);
    const Image before = frame();
    step();
    context->shift_origin({-5000, 0, 0});
    look({0, 0, 10});
    EXPECT_LT(relative_difference(before, frame()), 1e-3);
    EXPECT_NEAR(run(0.1).at(0).position[0], 0, 1e-3);
    EXPECT_LT(distance_between(particles_of(instance).at(0).position, {0, 0, 0}), 1e-3);
    EXPECT_NEAR(instance.info().bounds_min[0], 0, 2);
}

} // namespace
} // namespace mote::test
