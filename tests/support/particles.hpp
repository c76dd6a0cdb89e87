#pragma once

#include "support/scene.hpp"

namespace mote::test {

/// Returns an emitter of `count` particles that spawn once and outlive any test. `initial` and
/// `members` are extra JSON members of its "initial" object and of the emitter.
[[nodiscard]] std::string particle_burst(int count, std::string_view shape,
                                         std::string_view modules, std::string_view initial = "",
                                         std::string_view members = "");

/// Returns a shape that puts each particle at the value of an expression of `id`.
[[nodiscard]] std::string shape_from_expression(std::string_view expression);

[[nodiscard]] glm::dvec3 momentum_of(const Particles& particles);
[[nodiscard]] double max_speed_of(const Particles& particles);
/// Returns the smallest distance between two particles.
[[nodiscard]] double min_distance_of(const Particles& particles);
/// Returns one of a particle's local axes, rotated by its orientation.
[[nodiscard]] glm::dvec3 local_axis_of(const ParticleRecord& particle, const glm::dvec3& axis);
/// Returns the density at a position, by the poly6 smoothing kernel of that radius.
[[nodiscard]] double density_at(const glm::dvec3& position, const Particles& particles,
                                double radius);

} // namespace mote::test
