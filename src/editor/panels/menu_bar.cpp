#include "editor/panels/panels.hpp"
#include "editor/widgets/basics.hpp"

namespace mote::editor {
namespace {

/// A null entry is a separator.
void items(Actions& actions, std::initializer_list<const Action*> entries) {
    for (const Action* entry : entries) {
        if (entry != nullptr) {
            actions.menu_item(*entry);
        } else {
            ImGui::Separator();
        }
    }
}

template <class Contents>
void menu(const char* title, const Contents& contents) {
    if (ImGui::BeginMenu(title)) {
        contents();
        close_on_escape();
        ImGui::EndMenu();
    }
}

} // namespace

void emitter_menu_items(Actions& actions) {
    items(actions,
          {&actions.add_emitter, &actions.add_child, &actions.duplicate, &actions.rename, nullptr,
           &actions.move_up, &actions.move_down, &actions.move_to_top, nullptr, &actions.remove});
}

void menu_bar(Actions& actions, FileCommands& files) {
    menu("File", [&] {
        items(actions, {&actions.new_effect, &actions.open, nullptr, &actions.save,
                        &actions.save_as, nullptr, &actions.quit});
    });
    menu("Edit", [&] { items(actions, {&actions.undo, &actions.redo}); });
    menu("Emitter", [&] { emitter_menu_items(actions); });
    menu("View", [&] {
        items(actions,
              {&actions.play, &actions.step, &actions.restart, nullptr, &actions.saved_view,
               &actions.save_view, nullptr, &actions.grid, &actions.sky, &actions.colliders});
    });
    right_aligned_text(files.status() + "  ", theme::accent);
}

} // namespace mote::editor
