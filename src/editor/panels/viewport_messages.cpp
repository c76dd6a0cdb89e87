#include "editor/app/problems.hpp"
#include "editor/panels/viewport.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

/// Draws two paragraphs on a panel that is centred on `top.x`. Returns whether it was clicked.
bool card(const std::string& first, const std::string& second, ImU32 color, glm::vec2 top,
          float max_width) {
    const auto size_of = [&](const std::string& content) {
        return vec(ImGui::CalcTextSize(content.c_str(), nullptr, false, max_width));
    };
    const glm::vec2 pad{em(0.9F), em(0.6F)};
    const glm::vec2 size{
        std::max(size_of(first).x, size_of(second).x),
        size_of(first).y +
            (second.empty() ? 0 : size_of(second).y + ImGui::GetStyle().ItemSpacing.y)};
    const glm::vec2 corner{std::floor(top.x - size.x / 2), std::floor(top.y)};
    const Rect area{corner - pad, corner + size + pad};
    const bool clicked = invisible_button("hint", area);
    automation::register_item(first);
    paint::fill(area, faded(ImGui::IsItemHovered() ? theme::raised : theme::panel, 0.92F), 0.4F);
    ImGui::SetCursorScreenPos(im(corner));
    ImGui::BeginGroup();
    wrapped_text(first, color, max_width);
    wrapped_text(second, theme::label, max_width);
    ImGui::EndGroup();
    return clicked;
}

void conflict_bar(Workspace& workspace, Commands& commands, const Rect& area) {
    const float top = area.min.y + em(2.8F);
    const Rect bar{{area.min.x, top}, {area.max.x, top + ImGui::GetFrameHeight() + em(0.8F)}};
    paint::fill(bar, theme::selection);
    const Rect inner = bar.inset({em(0.7F), em(0.4F)});
    const float buttons_left = inner.max.x - em(12.4F);
    paint::text({inner.min, {buttons_left, inner.max.y}},
                "The file has changed on disk, and you have unsaved edits.", theme::text);
    ImGui::SetCursorScreenPos({buttons_left, inner.min.y});
    if (button("Reload", em(6))) {
        commands.request(commands["reload"]);
    }
    tooltip("Undo brings your edits back.");
    ImGui::SameLine();
    workspace.in_conflict &= !button("Keep mine", em(6));
}

} // namespace

void viewport_messages(Workspace& workspace, Commands& commands, const Rect& area) {
    const float max_width = std::min(em(26), area.size().x - em(4));
    const glm::vec2 centre{area.centre().x, area.min.y + 0.3F * area.size().y};
    const std::size_t error_count = workspace.file_problems.size() + workspace.link_errors.size() +
                                    workspace.preview.errors().size();
    if (workspace.in_conflict) {
        conflict_bar(workspace, commands, area);
    }
    if (const auto done = workspace.preview.fracturing()) {
        card("Fracturing the mesh…", fmt::format("{:.0f}%", 100 * *done), theme::text, centre,
             max_width);
    } else if (workspace.preview.starting()) {
        card("Compiling shaders…", "", theme::text, centre, max_width);
    } else if (const auto problem =
                   error_count > 0 ? problems_in(workspace).front() : why_empty(workspace)) {
        // The message goes at the top, where it hides no handle.
        if (card(headline(*problem, workspace.draft), problem->hint,
                 error_count > 0 ? theme::warning : theme::text,
                 {centre.x, area.min.y + em(workspace.in_conflict ? 6.2F : 3.5F)}, max_width)) {
            go_to_problem(*problem, workspace);
        }
    }
}

void ask_for_consent(Workspace& workspace) {
    const ImVec2 available = ImGui::GetContentRegionAvail();
    const float width = std::min(em(28), available.x);
    ImGui::SetCursorPos({(available.x - width) / 2, available.y / 3});
    ImGui::BeginGroup();
    heading("Run this effect's own modules?");
    wrapped_text("They are code for your GPU. A faulty or hostile one can freeze the display, so "
                 "run them only if you trust where they came from.",
                 theme::text, width);
    ImGui::Spacing();
    for (const ModuleTypePtr& type : workspace.playable.module_files) {
        wrapped_text(fmt::format("{}  {}", icon::file, type->file), theme::label, width);
    }
    ImGui::Spacing();
    if (button("Run them", em(8))) {
        workspace.trust_module_files();
    }
    ImGui::EndGroup();
}

} // namespace mote::editor
