#pragma once

#include "support/scene.hpp"

#include <functional>

namespace mote::test {

/// Returns 20,000 particles just after they spawn, before they have moved far.
[[nodiscard]] Particles sample_spawns(std::string_view members,
                                      const std::filesystem::path& folder = {});

/// Returns whether `cdf(particle)` is uniform, by the Kolmogorov-Smirnov test at a level of 0.001.
[[nodiscard]] bool is_uniform(const Particles& particles,
                              const std::function<double(const ParticleRecord&)>& cdf);

/// Returns the azimuth about Y as a fraction of a revolution, from 0 to 1.
[[nodiscard]] double azimuth_of(const glm::vec3& v);

} // namespace mote::test
