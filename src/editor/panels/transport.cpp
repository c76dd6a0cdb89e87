#include "editor/panels/panels.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace mote::editor {
namespace {

void speed_choice(double& speed) {
    ImGui::SetNextItemWidth(em(4.8F));
    if (ImGui::BeginCombo("##speed", fmt::format("{}×", speed).c_str())) {
        for (const double option : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
            if (ImGui::Selectable(fmt::format("{}×", option).c_str(), option == speed)) {
                speed = option;
            }
        }
        close_on_escape();
        ImGui::EndCombo();
    }
    tooltip("Playback speed");
}

/// How far the spawn schedule has run.
void schedule_bar(const Effect& effect, double seconds, float width) {
    const double elapsed =
        effect.loop ? std::fmod(seconds, effect.duration) : std::min(seconds, effect.duration);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    tooltip(
        fmt::format("The spawn schedule: {} s{}", effect.duration, effect.loop ? ", looping" : ""));

    const float y = corner.y + ImGui::GetFrameHeight() / 2;
    const float reached = corner.x + width * static_cast<float>(elapsed / effect.duration);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddLine({corner.x, y}, {corner.x + width, y}, theme::line, em(0.2F));
    draw.AddLine({corner.x, y}, {reached, y}, theme::accent, em(0.2F));
}

void play_controls(Workspace& workspace, Actions& actions) {
    Preview& preview = workspace.preview;
    actions.icon_button(icon::restart, actions.restart);
    ImGui::SameLine(0, 0);
    actions.icon_button(preview.playing ? icon::pause : icon::play, actions.play, true);
    ImGui::SameLine(0, 0);
    actions.icon_button(icon::step, actions.step);
    ImGui::SameLine();
    speed_choice(preview.speed);

    ImGui::SameLine(0, em(0.8F));
    const float time_left = ImGui::GetCursorPosX();
    text(fmt::format("{:.2f} s", preview.seconds()));
    ImGui::SameLine(time_left + em(4));
    constexpr int view_buttons = 4;
    schedule_bar(
        workspace.draft, preview.seconds(),
        std::max(ImGui::GetContentRegionAvail().x - view_buttons * ImGui::GetFrameHeight() - em(1),
                 1.0F));

    align_right(view_buttons);
    actions.icon_button(icon::sun, actions.sky, workspace.staging().scenery.sky == Sky::Day);
    ImGui::SameLine(0, 0);
    actions.icon_button(icon::grid, actions.grid, workspace.show_grid);
    ImGui::SameLine(0, 0);
    actions.icon_button(icon::home, actions.saved_view);
    ImGui::SameLine(0, 0);
    actions.icon_button(icon::camera, actions.save_view);
}

/// Its place in the row does not shift as the number changes.
void figure(const std::string& number, std::string_view meaning, float width,
            ImU32 color = theme::text) {
    const float left = ImGui::GetCursorPosX();
    ImGui::BeginGroup();
    bold_text(number, color);
    ImGui::SameLine();
    text(meaning, theme::faint);
    ImGui::EndGroup();
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), left + width));
}

void counts(Preview& preview) {
    if (const auto progress = preview.prewarm_progress()) {
        figure(fmt::format("{:.0f}%", *progress * 100), "prewarmed", em(9));
        if (ImGui::SmallButton("Skip the rest")) {
            preview.skip_prewarm();
        }
        return;
    }
    const Population total = preview.total_population();
    figure(with_commas(total.alive), "alive", em(8));
    figure(with_commas(total.capacity), "capacity", em(9.5F));
    figure(with_commas(total.dropped), "dropped", em(8),
           total.dropped > 0 ? theme::warning : theme::text);
    tooltip("Births that did not fit an emitter's capacity. The tree shows that emitter's count in "
            "red.");
    if (total.invalid > 0) {
        figure(with_commas(total.invalid), "invalid", em(7), theme::warning);
        tooltip("Particles that became NaN or infinite, and were removed. Look for a division by "
                "zero.");
    }
    figure(std::to_string(preview.gpu_bytes() >> 20U), "MiB", em(5));
    if (preview.playing) {
        figure(fmt::format("{:.0f}", 1 / std::max(preview.frame_seconds(), 1e-4)), "fps", 0);
    }
    ImGui::NewLine();
}

} // namespace

void transport(Workspace& workspace, Actions& actions) {
    play_controls(workspace, actions);
    ImGui::Spacing();
    counts(workspace.preview);
}

} // namespace mote::editor
