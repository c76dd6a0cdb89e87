#include "editor/panels/panels.hpp"
#include "editor/widgets/basics.hpp"

#include <array>

namespace mote::editor {
namespace {

using HelpRow = std::pair<std::string, std::string>;

constexpr std::array<std::pair<const char*, const char*>, 11> mouse_help{{
    {"Orbit", "Drag"},
    {"Pan", "Right or middle drag"},
    {"Zoom", "Wheel"},
    {"Select", "Click a particle"},
    {"Snap a handle", "Ctrl+drag"},
    {"Scrub", "Drag the ruler"},
    {"Zoom the timeline", "Ctrl+wheel"},
    {"Type a number", "Click it"},
    {"Finer, coarser", "Alt, Shift+drag"},
    {"Add a key or stop", "Double-click"},
    {"Remove a key or stop", "Right-click"},
}};

void help_group(const char* title, std::span<const HelpRow> rows) {
    heading(title);
    for (const auto& [action, keys] : rows) {
        const Rect area = Rect::next({em(16.5F), em(1.05F)});
        ImGui::Dummy(im(area.size()));
        paint::text(
            area, shortened(action, area.size().x - ImGui::CalcTextSize(keys.c_str()).x - em(0.5F)),
            theme::label);
        paint::text(area, keys, theme::text, 1);
    }
}

void help_column(const Commands& commands, std::initializer_list<const char*> menus) {
    ImGui::BeginGroup();
    for (const char* menu : menus) {
        std::vector<HelpRow> rows;
        for (const Command& command : commands.all()) {
            if (command.menu == menu && !command.keys.empty()) {
                rows.emplace_back(command.label, command.keys.front().name());
            }
        }
        help_group(menu, rows);
    }
    ImGui::EndGroup();
    ImGui::SameLine(0, em(1.8F));
}

} // namespace

void help_dialog(const Commands& commands, bool open) {
    if (!begin_dialog("Keyboard and mouse", open)) {
        return;
    }
    help_column(commands, {"File", "Edit", "Help"});
    help_column(commands, {"View"});
    help_column(commands, {"Emitter", "Play"});
    ImGui::BeginGroup();
    help_group("Mouse", std::vector<HelpRow>{mouse_help.begin(), mouse_help.end()});
    ImGui::EndGroup();
    end_dialog();
}

} // namespace mote::editor
