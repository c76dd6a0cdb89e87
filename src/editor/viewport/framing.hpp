#pragma once

#include "editor/workspace.hpp"

namespace mote::editor {

/// Fits the particles and outlines of a part of the effect into the view.
void frame_part(Workspace& workspace, const Address& selection);

} // namespace mote::editor
