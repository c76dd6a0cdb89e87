#pragma once

#include "export/engines/portable.hpp"
#include "export/writers/json_text.hpp"

#include <span>

// Numbers, ranges and curves as the value generators of three.quarks.
namespace mote::quarks {

[[nodiscard]] Json generator(double value);
[[nodiscard]] Json generator(Range range);
/// The keys are joined by straight lines. Two keys at one t are a jump.
[[nodiscard]] Json generator(std::span<const Curve::Key> keys);
/// Each particle gets a random mix of the two colours.
[[nodiscard]] Json color_range(const glm::dvec4& from, const glm::dvec4& to);
[[nodiscard]] Json gradient(const Curve& curve);

} // namespace mote::quarks
