#pragma once

#include "effect/parameter.hpp"

namespace mote::editor {

/// A plot of a curve, or a bar for a gradient, above the fields of its chosen key. Drag a key,
/// double-click to add one, and right-click to remove one. Gives whether the curve changed.
bool curve_editor(Curve& curve, const Parameter& parameter, const char* axis);

} // namespace mote::editor
