#include "editor/preview/preview.hpp"
#include "support/gpu.hpp"
#include "support/scene.hpp"

#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view rate_emitter = R"({"spawn": [{"type": "rate", "rate": 1000}],
    "initial": {"lifetime": 1, "speed": 2, "spread": 30}, "renderers": [{"type": "billboard"}]})";

class Editing : public testing::Test {
protected:
    Scene scene{rate_emitter};
    Emitter& emitter = scene.effect.emitters[0];
    Particles before = scene.play_to(1.5).particles();

    /// Applies the edit, and then plays on for a time.
    PoolSlice after(double seconds) {
        scene.apply();
        EXPECT_TRUE(scene.particles() == before) << "the live particles must be kept as they were";
        return scene.play_to(1.5 + seconds).slice();
    }
};

TEST_F(Editing, RaisingTheRateKeepsTheLiveParticles) {
    emitter.spawn[0]["rate"] = Quantity::constant(20000);
    const PoolSlice slice = after(0.5);
    EXPECT_EQ(slice.alive, 500U + 10000);
    EXPECT_EQ(slice.dropped, 0U);
}

TEST_F(Editing, LoweringTheRateKeepsTheLiveParticlesAndBirthsGoOn) {
    emitter.spawn[0]["rate"] = Quantity::constant(10);
    const PoolSlice slice = after(0.5);
    EXPECT_EQ(slice.alive, 500U + 5);
    EXPECT_EQ(slice.dropped, 0U);
}

TEST_F(Editing, LoweringTheCapacityKeepsTheLiveParticlesAndThenHolds) {
    emitter.capacity = 100;
    EXPECT_EQ(after(0.5).alive, 500U);
    EXPECT_EQ(scene.play_to(2.6).slice().alive, 100U);
}

TEST_F(Editing, RaisingTheCapacityKeepsTheLiveParticles) {
    emitter.capacity = 300000;
    EXPECT_EQ(after(0.5).alive, 1000U);
}

TEST_F(Editing, ChangingLifetimeLeavesTheRateAlone) {
    emitter.initial["lifetime"] = Quantity::constant(3);
    scene.apply();
    const PoolSlice slice = scene.play_to(2.5).slice();
    EXPECT_EQ(slice.next_birth, 2500U);
    EXPECT_EQ(slice.alive, 2000U);
}

TEST_F(Editing, AddingAChildAndAForceKeepsTheLiveParticles) {
    emitter.children.push_back({.id = "child", .spawn = {Module{module_ids::on_death}}});
    emitter.modules.emplace_back(module_ids::vortex);
    EXPECT_EQ(after(0.1).alive, 1000U);
    EXPECT_EQ(scene.slice("child").alive, 100U * 10);
}

TEST_F(Editing, ChangingTheStepRateKeepsAgesAndTheClock) {
    scene.effect.step_rate = 120;
    const PoolSlice slice = after(0.5);
    EXPECT_EQ(slice.alive, 1000U);
    EXPECT_EQ(slice.next_birth, 2000U);
}

TEST_F(Editing, ARestartAfterEditsEqualsPlayingTheDocumentAfresh) {
    const std::size_t bytes = gpu().bytes();
    emitter.spawn[0]["rate"] = Quantity::constant(50000);
    after(0.1);
    emitter.spawn[0]["rate"] = Quantity::constant(1000);
    scene.apply();
    scene.simulation().restart({});
    EXPECT_TRUE(scene.play_to(1.5).particles() == before);
    EXPECT_EQ(gpu().bytes(), bytes);
}

TEST_F(Editing, ANewSizeShowsAtOnceWhilePaused) {
    const double radiance = total_radiance(scene.render_hdr({96, 96})).r;
    emitter.initial["size"] = Quantity::constant(0.2);
    scene.apply();
    EXPECT_NEAR(total_radiance(scene.render_hdr({96, 96})).r / radiance, 4, 0.05);
}

TEST(Edits, ChangingAnyNumberNeitherCompilesNorRestarts) {
    Scene scene{effect_with_every_module()};
    const std::uint32_t alive = scene.play_to(0.5).slice().alive;
    static_cast<void>(scene.render_hdr({16, 16}));
    const std::size_t programs = gpu().programs().size();

    int changed = 0;
    for_each_emitter(scene.effect.emitters, [&](Emitter& emitter, int /*depth*/) {
        emitter.name += "\"; #error */";
        std::get<Quantity>(emitter.placement["position"]).base += 0.5;
        for_each_module(emitter, [&](Module& module) {
            for (Value& value : module.values) {
                if (auto* quantity = std::get_if<Quantity>(&value)) {
                    quantity->base *= 0.75;
                    if (quantity->has_curve()) {
                        quantity->curve.keys.push_back({1, glm::dvec4{0.25}});
                    }
                    ++changed;
                }
            }
        });
    });
    ++scene.effect.seed;
    scene.effect.duration = 7;
    scene.apply();

    EXPECT_GT(changed, 30);
    EXPECT_EQ(scene.slice().alive, alive);
    static_cast<void>(scene.play_to(0.6).render_hdr({16, 16}));
    EXPECT_EQ(gpu().programs().size(), programs);
}

TEST(Edits, ThePreviewPlaysOnThroughAMissingTextureAndAnEffectTooLargeForTheGpu) {
    editor::Preview preview{gpu()};
    Effect effect = make_effect(rate_emitter);
    effect.emitters[0].renderers[0]["texture"] = std::string{"gone.png"};
    preview.show(effect, "art", ModuleFiles::Refuse);
    preview.advance(0.1, 10);
    ASSERT_EQ(preview.errors().size(), 1U);
    EXPECT_TRUE(preview.errors()[0].where == (Address{"emitter", "billboard", "texture"}));
    EXPECT_THAT(preview.errors()[0].cause, HasSubstr("gone.png"));

    // A parent this large needs a buffer beyond any driver's limit.
    effect = make_effect(R"({"capacity": 67108864, "spawn": [{"type": "rate", "rate": 1e9}],
        "children": [{"capacity": 1, "spawn": [{"type": "on_collision"}]}]})",
                         R"("step_rate": 1)");
    preview.show(effect, "art", ModuleFiles::Refuse);
    preview.advance(0.1, 10);
    EXPECT_THAT(preview.errors().at(0).cause, HasSubstr("MiB"));
    EXPECT_NEAR(preview.transport.seconds(), 0.2, 1e-9);
    EXPECT_NE(preview.image({}, {32, 32}, {}), nullptr);
}

} // namespace
} // namespace mote::test
