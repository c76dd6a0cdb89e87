#include "editor/app/tabs.hpp"
#include "editor/panels/panels.hpp"
#include "editor/shell/fonts.hpp"
#include "editor/shell/redraw.hpp"
#include "editor/widgets/basics.hpp"

namespace mote::editor {
namespace {

/// Draws the notice at the right end of the bar, over any tabs that are there.
void show_notice(Notice& notice, const Rect& bar) {
    notice.until = notice.until.value_or(ImGui::GetTime() + (notice.is_error ? 8 : 3));
    if (notice.message.empty() || ImGui::GetTime() >= *notice.until) {
        return;
    }
    fonts::require_glyphs(notice.message);
    const std::string shown =
        shortened(notice.message, bar.size().x - em(notice.is_error ? 11 : 24));
    const Rect area{{bar.max.x - ImGui::CalcTextSize(shown.c_str()).x - em(1), bar.min.y}, bar.max};
    ImGui::SetCursorScreenPos(im(area.min));
    ImGui::Dummy(im(area.size()));
    tooltip(notice.message);
    automation::register_item(notice.message);
    paint::fill(area, theme::gutter);
    paint::text(area, shown, notice.is_error ? theme::warning : theme::accent, 0.5F);
    redraw_at(*notice.until);
}

} // namespace

void selection_menu(Workspace& workspace, Commands& commands) {
    const auto items = [&](std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            commands.menu_item(commands[id]);
        }
    };
    const bool is_emitter = workspace.selection.module.empty();
    const auto available = [&](std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            if (commands[id].enabled) {
                commands.menu_item(commands[id]);
            }
        }
    };
    if (is_emitter) {
        items({"add_template"});
        if (begin_menu("Add sub-emitter", commands["add_child"].enabled)) {
            commands.menu_items("Emitter", "Add sub-emitter");
            ImGui::EndMenu();
        }
        available({workspace.selection.emitter.empty() ? "link" : "link_child", "open_source",
                   "revert", "unlink", "group", "ungroup", "save_template"});
        ImGui::Separator();
        items({"rename", "mute", "solo", "frame"});
    }
    items({"enabled"});
    ImGui::Separator();
    items({"cut", "copy", "paste", "duplicate", "delete"});
    ImGui::Separator();
    items({"move_up", "move_down"});
    if (is_emitter) {
        items({"to_top"});
    }
}

void menu_bar(Tabs& tabs, FileCommands& files, Commands& commands) {
    for (const char* menu : {"File", "Edit", "Emitter", "View", "Play", "Track", "Help"}) {
        if (begin_menu(menu)) {
            commands.menu_items(menu);
            ImGui::EndMenu();
        }
    }
    const Rect bar{{ImGui::GetCursorScreenPos().x + em(1), 0},
                   {ImGui::GetIO().DisplaySize.x, ImGui::GetFrameHeight()}};
    tab_bar(tabs, files, commands, bar);
    show_notice(tabs.notice, bar);
}

} // namespace mote::editor
