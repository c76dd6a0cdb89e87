#pragma once

#include "core/result.hpp"
#include "geometry/mesh.hpp"

namespace mote {

/// The model facing outward, or why it has no inside that can be cut, and where.
[[nodiscard]] Result<Model> as_solid(Model model);

} // namespace mote
