#include "runtime/game.hpp"
#include "support/gpu.hpp"
#include "support/images.hpp"

#include <fmt/format.h>
#include <glm/ext.hpp>

namespace mote::test {
namespace {

/// Returns additive sparks and sorted smoke. `variant` changes a value, and so no shader.
std::string sparks_and_smoke(int variant) {
    return fmt::format(
        R"({{"spawn": [{{"type": "rate", "rate": {}}}], "initial": {{"lifetime": 0.5, "speed": 1, "spread": 60, "size": 0.05}},
             "modules": [{{"type": "gravity"}}], "renderers": [{{"type": "billboard"}}]}},
           {{"spawn": [{{"type": "rate", "rate": 20}}], "initial": {{"lifetime": 1, "speed": 0.3, "size": 0.3}},
             "renderers": [{{"type": "billboard", "blend": "alpha"}}]}})",
        100 + variant);
}

class FrameCost : public Game {
protected:
    mote_statistics frame_cost() {
        return cost_of([&] {
            step();
            frame(0, 12);
        });
    }
};

TEST_F(FrameCost, ThirtyEffectsShareTheirBarriersAndFullScreenPasses) {
    std::optional<mote_statistics> one;
    for (int variant = 0; variant < 30; ++variant) {
        const EffectRef effect = load(sparks_and_smoke(variant));
        for (int i = variant; i < 200; i += 30) {
            const glm::vec2 place = glm::vec2{i % 15, i / 15} / 2.0F - 3.5F;
            play_at(effect, at(place.x, place.y, static_cast<float>(i % 7) / 10));
        }
        if (!one) {
            run(0.2);
            one = frame_cost();
        }
    }
    run(0.2);
    frame(); // Scratch buffers grow to fit the instances.
    const mote_statistics all = frame_cost();
    EXPECT_EQ(all.drawn_instances, 200U);
    EXPECT_LE(all.dispatches, 200U);
    EXPECT_LE(all.barriers, 30U);
    EXPECT_LE(all.full_screen_passes, one->full_screen_passes);
}

TEST_F(FrameCost, PresetsStayWithinTheirDispatches) {
    for (const auto& [name, most] :
         {std::pair{"campfire_sparks", 25U}, {"fire", 48U}, {"explosion", 91U}}) {
        const EffectRef effect = load_preset(name);
        effect.play().seek(0.2);
        run(0.1);
        const mote_statistics cost = frame_cost();
        EXPECT_EQ(cost.drawn_instances, 1U);
        EXPECT_LE(cost.dispatches, most) << name;
        effect.destroy();
    }
}

TEST_F(FrameCost, InstancesThatAreFinishedWaitingOrPausedOutOfViewCostNothing) {
    load(sparks_and_smoke(0), R"("loop": false, "duration": 0.1)").play();
    const InstanceRef waiting =
        load(R"({"spawn": [{"type": "trigger", "name": "pop"}], "initial": {"lifetime": 0.1},
                 "renderers": [{"type": "billboard"}]})")
            .play();
    const InstanceRef paused =
        play_at(load(sparks_and_smoke(1) + R"(, {"spawn": [{"type": "trigger", "name": "pop"}]})"),
                at(0, 0, 50));
    for (int round = 0; round < 2; ++round) {
        run(1.5);
        paused.set_paused(true);
        paused.trigger("pop");
        const mote_statistics idle = frame_cost();
        EXPECT_EQ(idle.dispatches + idle.draws + idle.barriers + idle.full_screen_passes, 0U);
        EXPECT_EQ(idle.playing_instances, 0U);
        waiting.trigger("pop");
        const mote_statistics triggered = frame_cost();
        EXPECT_TRUE(triggered.dispatches > 0 && triggered.draws > 0);
    }
}

TEST_F(FrameCost, RoomForInstancesCanBeGivenBackWhileTheyPlay) {
    const EffectRef effect = load(sparks_and_smoke(0));
    const InstanceRef control = load(sparks_and_smoke(0)).play({.seed = 1, .use_seed = true});
    const InstanceRef first = effect.play();
    const InstanceRef last = effect.play({.seed = 1, .use_seed = true});
    first.destroy();
    run(0.2);
    const mote_statistics small = frame_cost();
    effect.reserve(1024);
    const mote_statistics large = frame_cost();
    EXPECT_GT(large.gpu_bytes, small.gpu_bytes + std::uint64_t{1023} * 2 * 256 * 32 - 100'000);
    EXPECT_EQ(large.dispatches, small.dispatches);
    EXPECT_LE(frame_cost().uploaded_bytes, small.uploaded_bytes);
    effect.reserve(0);
    EXPECT_LE(frame_cost().gpu_bytes, small.gpu_bytes);
    EXPECT_FALSE(particles_of(last).empty());
    EXPECT_TRUE(particles_of(last) == particles_of(control));
}

TEST_F(FrameCost, ViewsOfSeveralSizesAllocateNothingOnceWarm) {
    load(sparks_and_smoke(0) + "," +
         square_billboard("[0, 0, 0]", "[1, 1, 1, 1]", R"("blend": "distort")", 2))
        .play();
    run(0.2);
    const auto draw_views = [&](int shrink) {
        run(1.0 / 60);
        for (const glm::ivec2 one : {glm::ivec2{96, 54}, {32, 32}, {20, 96}, {64, 48}}) {
            view.target.width = one.x - shrink;
            view.target.height = one.y - shrink;
            frame(0, 12);
            context->post_process(view.target, view.target);
        }
    };
    draw_views(0);
    draw_views(0);
    for (int shrink = 0; shrink < 8; ++shrink) {
        EXPECT_EQ(cost_of([&] { draw_views(shrink); }).allocated_bytes, 0U) << shrink;
    }
}

TEST_F(FrameCost, ASmallViewIsUnaffectedByALargerOneBeforeIt) {
    const auto small_view = [&](const Context& own, bool after_larger) {
        own.load_memory(effect_text(sparks_and_smoke(0))).play().seek(0.5);
        mote_view small = view;
        small.target.width = 41;
        small.target.height = 33;
        for (const mote_view& one : {after_larger ? view : small, small}) {
            target.clear({0.2, 0.2, 0.2, 1});
            own.draw(one);
            own.post_process(one.target, one.target);
        }
        return target.read();
    };
    look({0, 0, 2});
    EXPECT_LT(relative_difference(small_view(Context{gl_loader()}, false),
                                  small_view(Context{gl_loader()}, true)),
              1e-4);
}

} // namespace
} // namespace mote::test
