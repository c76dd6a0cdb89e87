#pragma once

#include "geometry/mesh.hpp"

/// Low-polygon animals for flocks and herds. Each faces +Z, with +Y up.
namespace mote::creatures {

[[nodiscard]] Model bird();
[[nodiscard]] Model fish();
[[nodiscard]] Model deer();

} // namespace mote::creatures
