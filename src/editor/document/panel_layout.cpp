#include "editor/document/panel_layout.hpp"

#include <algorithm>

namespace mote::editor {

std::optional<Panel> PanelLayout::shown_in(Dock dock) const {
    const Tabs& tabs = docks_.at(static_cast<std::size_t>(dock));
    return tabs.panels.empty() ? std::nullopt : std::optional{tabs.panels[tabs.shown]};
}

Dock PanelLayout::dock_of(Panel panel) const {
    const auto holds_it = [&](const Tabs& tabs) {
        return std::ranges::count(tabs.panels, panel) > 0;
    };
    return static_cast<Dock>(std::ranges::find_if(docks_, holds_it) - docks_.begin());
}

void PanelLayout::show(Panel panel) {
    Tabs& tabs = docks_.at(static_cast<std::size_t>(dock_of(panel)));
    tabs.shown =
        static_cast<std::size_t>(std::ranges::find(tabs.panels, panel) - tabs.panels.begin());
}

void PanelLayout::move(Panel panel, Dock to) {
    const Dock from = dock_of(panel);
    const Panel shown = shown_in(from).value();
    Tabs& left = docks_.at(static_cast<std::size_t>(from));
    std::erase(left.panels, panel);
    left.shown = 0;
    if (shown != panel) {
        show(shown);
    }
    docks_.at(static_cast<std::size_t>(to)).panels.push_back(panel);
    show(panel);
}

} // namespace mote::editor
