#pragma once

#include <string_view>

namespace mote {

/// The powers of length and time in a unit.
struct Dimension {
    double length = 0;
    double time = 0;
};

/// Reads a unit such as "m/s²", "kg/m³", "N·s" or "Hz". Any other symbol has no dimension.
[[nodiscard]] Dimension dimension_of(std::string_view unit);

} // namespace mote
