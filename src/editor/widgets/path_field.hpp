#pragma once

#include "core/path.hpp"

namespace mote::editor {

/// A row for each point, with buttons that add and remove them.
void path_field(Path& path, float width);

} // namespace mote::editor
