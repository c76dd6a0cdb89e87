#pragma once

#include "effect/model/parameter.hpp"

namespace mote::editor {

/// Draws the fields of a constant, or the two values of a distribution. A vector takes one line for
/// each.
bool draw_fields(Quantity& quantity, const Parameter& parameter, float width);

// These draw the items of the menu that chooses how a value varies.
void distribution_menu_items(Quantity& quantity, const Parameter& parameter);
void curve_menu_items(Quantity& quantity, const Parameter& parameter);

/// Converts a quantity to another distribution that covers about the same values.
[[nodiscard]] Quantity with_distribution(Quantity quantity, Distribution distribution,
                                         const Parameter& parameter);

} // namespace mote::editor
