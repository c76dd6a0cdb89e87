#pragma once

#include "editor/document/preferences.hpp"
#include "editor/widgets/painter.hpp"

namespace mote::editor {

/// Where each panel is.
struct Layout {
    Area tree;
    Area notes;
    Area viewport;
    Area timeline;
    Area inspector;
};

/// Shares out the rest of the window, with gutters between the panels that can be dragged.
[[nodiscard]] Layout lay_out(Preferences& sizes);

} // namespace mote::editor
