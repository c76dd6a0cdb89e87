#pragma once

#include "support/scene.hpp"

#include <functional>

namespace mote::test {

/// 20,000 particles just after their birth, which have not yet moved far.
[[nodiscard]] Particles sample(std::string_view members, const std::filesystem::path& folder = {});

/// The Kolmogorov-Smirnov test, at a level of 0.001, that `share_below(particle)` is uniform.
[[nodiscard]] bool is_uniform(const Particles& particles,
                              const std::function<double(const ParticleRecord&)>& share_below);

/// From 0 to 1.
[[nodiscard]] double turns_about_y(const glm::vec3& v);

} // namespace mote::test
