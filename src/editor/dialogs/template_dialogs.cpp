#include "editor/dialogs/template_dialogs.hpp"

#include "assets/image_file.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "editor/app/workspace.hpp"
#include "editor/commands/commands.hpp"
#include "editor/shell/theme.hpp"
#include "editor/widgets/basics.hpp"
#include "export/writers/image_operations.hpp"
#include "gl/handles.hpp"

namespace mote::editor {
namespace {

constexpr std::size_t template_columns = 5;

glm::vec2 template_picture_size() {
    return glm::floor(glm::vec2{16, 9} / 16.0F * em(10));
}

void add_from_template(Workspace& workspace, const EmitterTemplate& chosen) {
    const Emitter* selected = find_emitter(workspace.draft, workspace.selection.emitter);
    const bool in_group = selected != nullptr && selected->group && !selected->link;
    const auto added = add_template(workspace.draft, workspace.document.folder(), chosen,
                                    in_group ? selected->id : "");
    if (!added) {
        workspace.notify("Nothing was added: " + to_string(added.error().front()), true);
        return;
    }
    workspace.undo_label = "add " + lower_case(chosen.name);
    workspace.go_to(*added);
    workspace.preview.transport.restart(); // Or a burst would not be seen until the next loop.
}

} // namespace

unsigned TemplateBrowser::picture_of(const EmitterTemplate& one, gpu::Device& device) {
    if (!one.file.empty()) {
        return thumbnails_.find(one.file, FileKind::Effect, modification_stamp(one.file));
    }
    if (!built_in_pictures_.contains(one.name)) {
        built_in_pictures_[one.name] =
            upload_picture(device, decode_image(one.picture).value_or(blank_image({1, 1})));
    }
    return gl::name_of(built_in_pictures_.at(one.name).handle());
}

const EmitterTemplate* TemplateBrowser::draw_tiles(std::span<const EmitterTemplate> templates,
                                                   Workspace& workspace) {
    const EmitterTemplate* clicked = nullptr;
    for (std::size_t index = 0; const EmitterTemplate& one : templates) {
        ImGui::PushID(&one);
        if (index++ % template_columns > 0) {
            ImGui::SameLine();
        }
        if (tile(one.name, template_picture_size(), picture_of(one, workspace.preview.device()),
                 false, false)) {
            clicked = &one;
        }
        if (!one.file.empty() && ImGui::BeginPopupContextItem("menu")) {
            if (menu_item("Delete this template") && remove_file(one.file)) {
                workspace.notify("The template's file could not be deleted", true);
            }
            close_on_escape();
            ImGui::EndPopup();
        }
        ImGui::PopID();
    }
    return clicked;
}

void TemplateBrowser::draw(Workspace& workspace, Commands& commands, bool open) {
    if (open) {
        own_ = templates_in(template_folder());
    }
    if (!begin_dialog("Add an emitter", open)) {
        return;
    }
    std::erase_if(own_,
                  [](const EmitterTemplate& one) { return modification_stamp(one.file) == 0; });
    const EmitterTemplate* clicked = draw_tiles(built_in_templates(), workspace);
    if (own_.empty()) {
        text("To add your own here, select emitters and choose Emitter › Save as a template.",
             theme::faint);
    } else {
        heading("Your templates");
        const glm::vec2 pitch =
            tile_size(template_picture_size()) + vec(ImGui::GetStyle().ItemSpacing);
        ImGui::BeginChild("own",
                          im(pitch * glm::vec2{template_columns + 0.1F,
                                               own_.size() > template_columns ? 1.4F : 1}),
                          0, ImGuiWindowFlags_NoBackground);
        const EmitterTemplate* own = draw_tiles(own_, workspace);
        clicked = own != nullptr ? own : clicked;
        ImGui::EndChild();
    }
    if (clicked != nullptr) {
        commands.request([&workspace, chosen = *clicked] { add_from_template(workspace, chosen); });
    }
    end_dialog(clicked != nullptr);
}

void save_template_dialog(Workspace& workspace, bool open) {
    static std::string name; // Only one dialog is open at a time.
    if (open) {
        name = title_of(find_emitter(workspace.draft, workspace.selection.emitter)->name);
    }
    if (!begin_dialog("Save as a template", open)) {
        return;
    }
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(em(16));
    bool saves = text_box("##name", name, "Name",
                          ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::SameLine();
    saves = (button("Save", em(6)) || saves) && !name.empty();
    if (saves) {
        const Result<> saved =
            save_template(workspace.draft, workspace.document.folder(),
                          workspace.selected_emitters(), name, template_folder());
        workspace.notify(saved ? "Saved the template " + name : to_string(saved.error()), !saved);
    }
    end_dialog(saves);
}

} // namespace mote::editor
