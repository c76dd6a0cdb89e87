#pragma once

#include "editor/app/workspace.hpp"
#include "editor/viewport/projector.hpp"

namespace mote::editor {

/// Draws those of the bounds, velocities, test path and overdraw legend that are turned on.
void paint_overlays(const Workspace& workspace, const Projector& projector, const Rect& area);

/// Draws the world's axes in a corner. Clicking an axis looks along it.
void axis_compass(Camera& camera, glm::vec2 centre);

} // namespace mote::editor
