#pragma once

#include "support/scene.hpp"

namespace mote::test {

/// Returns the step in which each of an emitter's particles was born, in order.
[[nodiscard]] std::vector<int> birth_steps(Scene& scene, std::string_view emitter = "");

/// Expects the particles at `seconds` to be the same bits at other frame rates, and after seeks
/// from both sides. The scene must not have played.
void expect_repeatable(Scene& scene, double seconds);

} // namespace mote::test
