#pragma once

#include "effect/parameter.hpp"

namespace mote::editor {

/// The constant, or the two numbers of a distribution. Vectors take a line for each.
bool draw_fields(Quantity& quantity, const Parameter& parameter, float width);

// Items of the menu that says how a value varies.
void distribution_menu_items(Quantity& quantity, const Parameter& parameter);
void curve_menu_items(Quantity& quantity, const Parameter& parameter);

/// About the same values, drawn in another way.
[[nodiscard]] Quantity with_distribution(Quantity quantity, Distribution distribution,
                                         const Parameter& parameter);

} // namespace mote::editor
