#include "effect/io/effect_file.hpp"
#include "sim/timeline.hpp"
#include "support/gpu.hpp"
#include "support/random_effects.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

namespace mote::test {
namespace {

/// Each effect takes seconds to compile, so the default is small. MOTE_RANDOM_EFFECTS raises it.
std::uint32_t effects_to_draw() {
    const char* asked = std::getenv("MOTE_RANDOM_EFFECTS");
    return asked != nullptr ? static_cast<std::uint32_t>(std::stoul(asked)) : 6;
}

void expect_finite(Scene& scene) {
    for (const ParticleRecord& one : scene.all_particles()) {
        ASSERT_TRUE(std::isfinite(glm::length(glm::dvec3{one.position}) +
                                  glm::length(glm::dvec3{one.velocity}) + one.size +
                                  glm::length(glm::dvec4{one.color})));
    }
    EXPECT_EQ(scene.slice("parent").invalid + scene.slice("child").invalid, 0U);
}

/// Points the camera at the largest particle, and returns whether anything was drawn.
bool expect_a_finite_image(Scene& scene) {
    const Particles all = scene.all_particles();
    if (all.empty()) {
        return false;
    }
    const ParticleRecord& largest = *std::ranges::max_element(all, {}, &ParticleRecord::size);
    const glm::dvec3 at = largest.position;
    scene.effect.camera = {at + glm::dvec3{1, 2, 3} * (0.2 + largest.size), at};
    // The background is grey, so that renderers that only darken show too.
    const glm::vec4 grey{0.5, 0.5, 0.5, 1};
    const Image image = scene.render_hdr({24, 24}, {.draws_scene = false, .clear_color = grey});
    EXPECT_TRUE(std::isfinite(glm::length(total_radiance(image))));
    return std::ranges::any_of(
        image.pixels, [&](const glm::vec4& one) { return distance_between(one, grey) > 1e-3; });
}

void expect_exact_seeks(const Effect& effect, const Particles& at_20, const Particles& at_40) {
    // This also shows that the separate passes of a large emitter agree with the fused step.
    gpu().fuses_passes = false;
    Scene again{parse_effect(to_json(effect)).value()};
    gpu().fuses_passes = true;
    Timeline timeline{again.simulation(), {}};
    const auto after_seeking = [&](double steps) {
        timeline.seek(steps);
        timeline.step_toward_target(100);
        return again.all_particles();
    };
    EXPECT_TRUE(after_seeking(40) == at_40);
    EXPECT_TRUE(after_seeking(20) == at_20);
    EXPECT_TRUE(after_seeking(40) == at_40);
}

TEST(RandomEffects, StayFiniteDrawRepeatAndSeekExactly) {
    // An effect that draws nothing has not tested rendering, so another seed replaces it.
    std::uint32_t drawn = 0;
    for (std::uint32_t seed = 0; drawn < effects_to_draw() && seed < 3 * effects_to_draw();
         ++seed) {
        SCOPED_TRACE(testing::Message{} << "seed " << seed);
        const Effect effect = random_effect(seed);
        Scene scene{effect};
        const Particles early = scene.play_to(20.0 / 60).all_particles();
        const Particles late = scene.play_to(40.0 / 60).all_particles();
        expect_finite(scene);
        drawn += expect_a_finite_image(scene) ? 1U : 0U;
        expect_exact_seeks(effect, early, late);
    }
    EXPECT_EQ(drawn, effects_to_draw());
}

} // namespace
} // namespace mote::test
