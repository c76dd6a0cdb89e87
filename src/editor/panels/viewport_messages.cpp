#include "editor/panels/viewport.hpp"
#include "editor/problems.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/core.h>

namespace mote::editor {
namespace {

/// Two paragraphs on a plate, about `top`'s x. Gives whether it was clicked.
bool card(const std::string& first, const std::string& second, ImU32 color, glm::vec2 top,
          float widest) {
    const auto size_of = [&](const std::string& words) {
        return vec(ImGui::CalcTextSize(words.c_str(), nullptr, false, widest));
    };
    const glm::vec2 pad{em(0.9F), em(0.6F)};
    const glm::vec2 size{
        std::max(size_of(first).x, size_of(second).x),
        size_of(first).y +
            (second.empty() ? 0 : size_of(second).y + ImGui::GetStyle().ItemSpacing.y)};
    const glm::vec2 corner{std::floor(top.x - size.x / 2), std::floor(top.y)};
    const Area area{corner - pad, corner + size + pad};
    const bool clicked = hot_area("hint", area);
    landmarks::mark(first);
    paint::fill(area, faded(ImGui::IsItemHovered() ? theme::raised : theme::panel, 0.92F), 0.4F);
    ImGui::SetCursorScreenPos(im(corner));
    ImGui::BeginGroup();
    wrapped_text(first, color, widest);
    wrapped_text(second, theme::label, widest);
    ImGui::EndGroup();
    return clicked;
}

void conflict_bar(Workspace& workspace, Commands& commands, const Area& area) {
    const float top = area.corner.y + em(2.8F);
    const Area bar{{area.corner.x, top}, {area.end.x, top + ImGui::GetFrameHeight() + em(0.8F)}};
    paint::fill(bar, theme::selection);
    const Area inner = bar.inset({em(0.7F), em(0.4F)});
    const float buttons_left = inner.end.x - em(12.4F);
    paint::text({inner.corner, {buttons_left, inner.end.y}},
                "The file has changed on disk, and you have unsaved edits.", theme::text);
    ImGui::SetCursorScreenPos({buttons_left, inner.corner.y});
    if (button("Reload", em(6))) {
        commands.request(commands["reload"]);
    }
    tooltip("Undo brings your edits back.");
    ImGui::SameLine();
    workspace.in_conflict &= !button("Keep mine", em(6));
}

} // namespace

void viewport_messages(Workspace& workspace, Commands& commands, const Area& area) {
    const float widest = std::min(em(26), area.size().x - em(4));
    const glm::vec2 middle{area.middle().x, area.corner.y + 0.3F * area.size().y};
    const std::size_t faults = workspace.file_problems.size() + workspace.preview.faults().size();
    if (workspace.in_conflict) {
        conflict_bar(workspace, commands, area);
    }
    if (const auto done = workspace.preview.fracturing()) {
        card("Cutting it into pieces…", fmt::format("{:.0f}%", 100 * *done), theme::text, middle,
             widest);
    } else if (workspace.preview.starting()) {
        card("Compiling its shaders…", "", theme::text, middle, widest);
    } else if (const auto problem =
                   faults > 0 ? problems_in(workspace).front() : why_empty(workspace)) {
        // At the top, where it hides no handle.
        if (card(headline(*problem, workspace.draft), problem->remedy,
                 faults > 0 ? theme::warning : theme::text,
                 {middle.x, area.corner.y + em(workspace.in_conflict ? 6.2F : 3.5F)}, widest)) {
            attend_to(*problem, workspace);
        }
    }
}

void ask_for_consent(Workspace& workspace) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float width = std::min(em(28), room.x);
    ImGui::SetCursorPos({(room.x - width) / 2, room.y / 3});
    ImGui::BeginGroup();
    heading("Run this effect's own modules?");
    wrapped_text("They are code for your GPU. A faulty or hostile one can freeze the display, so "
                 "run them only if you trust where they came from.",
                 theme::text, width);
    ImGui::Spacing();
    for (const ModuleTypePtr& type : workspace.draft.module_files) {
        wrapped_text(fmt::format("{}  {}", icon::file, type->file), theme::label, width);
    }
    ImGui::Spacing();
    if (button("Run them", em(8))) {
        workspace.trust_module_files();
    }
    ImGui::EndGroup();
}

} // namespace mote::editor
