#pragma once

#include "support/scene.hpp"

namespace mote::test {

/// An emitter of `count` particles that are born once and live for ever. `initial` adds to theirs.
[[nodiscard]] std::string crowd(int count, std::string_view shape, std::string_view modules,
                                std::string_view initial = "", std::string_view members = "");

/// A shape that puts each particle where an expression of `id` says.
[[nodiscard]] std::string placed(std::string_view expression);

[[nodiscard]] glm::dvec3 momentum_of(const Particles& particles);
[[nodiscard]] double fastest_of(const Particles& particles);
/// The least distance between two of them.
[[nodiscard]] double closest_of(const Particles& particles);
/// One of a particle's own axes.
[[nodiscard]] glm::dvec3 axis_of(const ParticleRecord& particle, const glm::dvec3& axis);
/// The mass about a place, by the smoothing kernel of that reach.
[[nodiscard]] double density_at(const glm::dvec3& place, const Particles& particles, double reach);

} // namespace mote::test
