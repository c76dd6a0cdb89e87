#pragma once

#include "core/fracturing.hpp"
#include "core/result.hpp"
#include "geometry/pieces.hpp"

#include <functional>

namespace mote {

inline constexpr std::size_t most_fractured_triangles = 200'000;

/// Cuts a closed mesh along the Voronoi cells of seeds within it. One that is open, or passes
/// through itself, is refused. `carry_on` is told the share that is done, and gives false to give
/// up.
[[nodiscard]] Result<Pieces> fracture(const Model& model, const Fracturing& recipe,
                                      const std::function<bool(double)>& carry_on = {});

} // namespace mote
