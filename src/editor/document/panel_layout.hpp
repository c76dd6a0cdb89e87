#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace mote::editor {

enum class Panel { Emitters, Library, Problems, History, Stats, Timeline, Inspector };
inline constexpr std::array<std::string_view, 7> panel_names{
    "emitters", "library", "problems", "history", "stats", "timeline", "inspector"};

/// The places round the viewport. One that has no panel takes no room.
enum class Dock { LeftTop, LeftBottom, Bottom, RightTop, RightBottom };
inline constexpr std::array<std::string_view, 5> dock_names{"left_top", "left_bottom", "bottom",
                                                            "right_top", "right_bottom"};

/// Which dock each panel is in. The panels of one dock are tabs, of which one shows.
class PanelLayout {
public:
    [[nodiscard]] const std::vector<Panel>& panels_in(Dock dock) const {
        return docks_.at(static_cast<std::size_t>(dock)).panels;
    }
    [[nodiscard]] std::optional<Panel> shown_in(Dock dock) const;
    [[nodiscard]] Dock dock_of(Panel panel) const;
    [[nodiscard]] bool is_shown(Panel panel) const { return shown_in(dock_of(panel)) == panel; }

    void show(Panel panel);
    /// Makes the panel the dock's last tab, and shows it.
    void move(Panel panel, Dock to);

    bool operator==(const PanelLayout&) const = default;

private:
    struct Tabs {
        std::vector<Panel> panels;
        std::size_t shown = 0;

        bool operator==(const Tabs&) const = default;
    };

    std::array<Tabs, dock_names.size()> docks_{{{{Panel::Emitters, Panel::Library}},
                                                {{Panel::Problems, Panel::History, Panel::Stats}},
                                                {{Panel::Timeline}},
                                                {{Panel::Inspector}},
                                                {}}};
};

} // namespace mote::editor
