#include "effect/effect_file.hpp"
#include "sim/timeline.hpp"
#include "support/random_effects.hpp"
#include "support/scene.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace mote::test {
namespace {

/// Each takes seconds to compile. MOTE_RANDOM_EFFECTS asks for a longer search.
std::uint32_t effects_to_try() {
    const char* asked = std::getenv("MOTE_RANDOM_EFFECTS");
    return asked != nullptr ? static_cast<std::uint32_t>(std::stoul(asked)) : 6;
}

class RandomEffect : public testing::TestWithParam<std::uint32_t> {};

TEST_P(RandomEffect, StaysFiniteRepeatsAndSeeksExactly) {
    const Effect effect = random_effect(GetParam());
    Scene played{effect};
    const Particles early = played.play_to(20.0 / 60).everything();
    const Particles late = played.play_to(40.0 / 60).everything();
    for (const ParticleRecord& one : late) {
        ASSERT_TRUE(std::isfinite(glm::length(glm::dvec3{one.position}) +
                                  glm::length(glm::dvec3{one.velocity}) + one.size +
                                  glm::length(glm::dvec4{one.color})));
    }
    EXPECT_EQ(played.slice("parent").invalid + played.slice("child").invalid, 0U);
    EXPECT_TRUE(std::isfinite(glm::length(total_light(played.light({24, 24})))));

    Scene again{parse_effect(to_json(effect)).value()};
    Timeline timeline{again.simulation(), {}};
    const auto after_seeking = [&](double steps) {
        timeline.seek(steps);
        timeline.work(100);
        return again.everything();
    };
    EXPECT_TRUE(after_seeking(40) == late);
    EXPECT_TRUE(after_seeking(20) == early);
    EXPECT_TRUE(after_seeking(40) == late);
}

INSTANTIATE_TEST_SUITE_P(Seeded, RandomEffect, testing::Range(0U, effects_to_try()));

} // namespace
} // namespace mote::test
