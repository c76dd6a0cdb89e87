#pragma once

#include "core/result.hpp"
#include "geometry/mesh.hpp"

namespace mote {

/// Returns the model with its faces oriented outward, or reports where it is open or intersects
/// itself.
[[nodiscard]] Result<Model> as_closed_manifold(Model model);

} // namespace mote
