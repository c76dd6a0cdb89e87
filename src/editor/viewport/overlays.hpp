#pragma once

#include "editor/viewport/projector.hpp"
#include "editor/workspace.hpp"

namespace mote::editor {

/// The bounds, velocities, test path and overdraw legend, as far as they are turned on.
void paint_overlays(const Workspace& workspace, const Projector& projector, const Area& area);

/// The world's axes, in a corner. Clicking one looks along it.
void axis_compass(Camera& camera, glm::vec2 middle);

} // namespace mote::editor
