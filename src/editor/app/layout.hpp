#pragma once

#include "editor/document/preferences.hpp"
#include "editor/widgets/painter.hpp"

namespace mote::editor {

/// The rectangle of each panel.
struct Layout {
    Rect tree;
    Rect info_tabs;
    Rect viewport;
    Rect timeline;
    Rect inspector;
};

/// Divides the rest of the window among the panels, with draggable splitters between them.
[[nodiscard]] Layout lay_out(Preferences& sizes);

} // namespace mote::editor
