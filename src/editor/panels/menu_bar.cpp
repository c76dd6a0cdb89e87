#include "editor/panels/panels.hpp"
#include "editor/shell/redraw.hpp"
#include "editor/widgets/basics.hpp"

namespace mote::editor {
namespace {

void show_notice(Workspace::Notice& notice) {
    notice.until = notice.until.value_or(ImGui::GetTime() + (notice.is_error ? 8 : 3));
    if (!notice.message.empty() && ImGui::GetTime() < *notice.until) {
        right_aligned_text(shortened(notice.message, ImGui::GetContentRegionAvail().x - em(2)) +
                               "  ",
                           notice.is_error ? theme::warning : theme::accent);
        automation::register_item(notice.message);
        redraw_at(*notice.until);
    }
}

} // namespace

void selection_menu(Workspace& workspace, Commands& commands) {
    const auto items = [&](std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            commands.menu_item(commands[id]);
        }
    };
    const bool is_emitter = workspace.selection.module.empty();
    if (is_emitter) {
        items({"add_emitter"});
        if (begin_menu("Add sub-emitter")) {
            commands.menu_items("Emitter", "Add sub-emitter");
            ImGui::EndMenu();
        }
        items({"rename", "mute", "solo", "frame"});
        ImGui::Separator();
    }
    items({"cut", "copy", "paste", "duplicate", "delete"});
    ImGui::Separator();
    items({"move_up", "move_down"});
    if (is_emitter) {
        items({"to_top"});
    }
}

void menu_bar(Workspace& workspace, Commands& commands) {
    for (const char* menu : {"File", "Edit", "Emitter", "View", "Play", "Track", "Help"}) {
        if (begin_menu(menu)) {
            commands.menu_items(menu);
            ImGui::EndMenu();
        }
    }
    show_notice(workspace.notice);
}

} // namespace mote::editor
