#pragma once

#include "editor/app/workspace.hpp"

namespace mote::editor {

/// Moves the camera so that the particles and gizmos of a part of the effect fill the view.
void frame_part(Workspace& workspace, const Address& selection);

} // namespace mote::editor
