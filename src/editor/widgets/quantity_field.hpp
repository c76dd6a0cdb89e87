#pragma once

#include "effect/parameter.hpp"

namespace mote::editor {

// Each gives whether the quantity changed.

/// The constant, or the two numbers of a distribution. Vectors take a line for each.
bool draw_fields(Quantity& quantity, const Parameter& parameter, float width);

/// Menu items that choose the distribution and turn the curve on or off.
bool variation_menu_items(Quantity& quantity, const Parameter& parameter);

} // namespace mote::editor
