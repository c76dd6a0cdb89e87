#pragma once

#include "core/path.hpp"

namespace mote::editor {

/// Draws a row for each point, with buttons that add and remove points.
void path_field(Path& path, float width);

} // namespace mote::editor
