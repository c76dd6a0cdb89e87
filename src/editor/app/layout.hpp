#pragma once

#include "editor/document/preferences.hpp"
#include "editor/widgets/painter.hpp"

namespace mote::editor {

/// The rectangle of the viewport, and of each dock that has a panel.
struct Layout {
    Rect viewport;
    std::array<Rect, dock_names.size()> docks;

    [[nodiscard]] Rect& operator[](Dock dock) { return docks.at(static_cast<std::size_t>(dock)); }
};

/// Divides the rest of the window among the docks, with draggable splitters between them.
[[nodiscard]] Layout lay_out(Preferences& sizes);

/// Draws the tabs of a dock's panels or, for a single panel, the grip by which it is dragged. The
/// Problems tab shows `problem_count`.
void dock_header(PanelLayout& panels, Dock dock, std::size_t problem_count);

/// While a panel is being dragged, shows where it can go, and moves it when it is dropped.
void dock_targets(PanelLayout& panels, Layout layout);

} // namespace mote::editor
