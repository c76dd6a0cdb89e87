#include "editor/app/problems.hpp"
#include "editor/panels/viewport.hpp"
#include "editor/shell/redraw.hpp"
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

/// It fades in, so that an edit that is ready within a few frames does not make it flash.
void loading_indicator(const EffectPreparation& pending, const Rect& area) {
    const std::optional<double> fractured = pending.fracturing();
    const std::string message = fractured ? fmt::format("Fracturing… {:.0f}%", 100 * *fractured)
                                : pending.is_compiling() ? "Compiling…"
                                                         : "Loading…";
    const auto opacity = static_cast<float>(std::clamp(pending.seconds() / 0.2 - 1, 0.0, 1.0));
    const glm::vec2 half_size{ImGui::CalcTextSize(message.c_str()).x / 2 + em(0.7F), em(0.75F)};
    const glm::vec2 centre = glm::floor(glm::vec2{area.centre().x, area.max.y - em(6.4F)});
    const Rect label{centre - half_size, centre + half_size};
    paint::fill(label, faded(theme::panel, 0.92F * opacity), 0.75F);
    paint::text(label, message, faded(theme::label, opacity), 0.5F);
    automation::register_item("loading", im(label.min), im(label.max));
    redraw_at(ImGui::GetTime() + (opacity < 1 ? 0.1 : 0.25));
}

void overdraw_caption(const OverdrawFigures& overdraw, const Rect& area) {
    const Rect line{{area.min.x, area.max.y - em(5)}, {area.max.x, area.max.y - em(3.8F)}};
    paint::caption(line,
                   fmt::format("{:.2f}× the screen  ·  mean {:.1f} layers  ·  peak {}",
                               overdraw.screens(), overdraw.mean_layers(), overdraw.peak_layers),
                   0.5F);
    automation::register_item("overdraw figures", im(line.min), im(line.max));
}

} // namespace

void viewport_messages(Workspace& workspace, Commands& commands, const Rect& area) {
    const float max_width = std::min(em(26), area.size().x - em(4));
    const std::size_t error_count = workspace.file_problems.size() + workspace.link_errors.size() +
                                    workspace.preview.errors().size();
    if (workspace.in_conflict) {
        conflict_bar(workspace, commands, area);
    }
    if (const EffectPreparation* pending = workspace.preview.pending()) {
        loading_indicator(*pending, area);
    }
    if (const auto overdraw = workspace.preview.stats().overdraw()) {
        overdraw_caption(*overdraw, area);
    }
    if (workspace.preview.starting()) {
        return;
    }
    if (const auto problem =
            error_count > 0 ? problems_in(workspace).front() : why_empty(workspace)) {
        // The message goes at the top, where it hides no handle.
        if (card(headline(*problem, workspace.draft), problem->hint,
                 error_count > 0 ? theme::warning : theme::text,
                 {area.centre().x, area.min.y + em(workspace.in_conflict ? 6.2F : 3.5F)},
                 max_width)) {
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
