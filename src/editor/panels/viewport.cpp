#include "editor/panels/panels.hpp"
#include "editor/viewport/orbit.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote::editor {
namespace {

/// Acts on the pointer over the last item.
void steer(Camera& camera, float height) {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::dvec2 drag{io.MouseDelta.x / height, io.MouseDelta.y / height};
    if (ImGui::IsItemActive() && drag != glm::dvec2{0}) {
        if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && !io.KeyShift) {
            orbit(camera, drag);
        } else {
            pan(camera, drag);
        }
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        zoom(camera, io.MouseWheel);
    }
}

void paint_problem(const std::string& problem, ImVec2 corner, float width) {
    const std::string words = fmt::format("{}  {}", icon::warning, problem);
    const float pad = em(0.6F);
    const float wrap = width - 4 * pad;
    const ImVec2 size = ImGui::CalcTextSize(words.c_str(), nullptr, false, wrap);
    const ImVec2 at{corner.x + 2 * pad, corner.y + 2 * pad};
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled({at.x - pad, at.y - pad}, {at.x + size.x + pad, at.y + size.y + pad},
                       theme::panel, em(0.3F));
    draw.AddText(nullptr, 0, at, theme::warning, words.c_str(), nullptr, wrap);
}

/// In place of the effect, which does not play until the user agrees.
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
    if (ImGui::Button("Run them", {em(8), 0})) {
        workspace.trust_module_files();
    }
    ImGui::EndGroup();
}

} // namespace

void viewport(Workspace& workspace) {
    if (workspace.needs_consent()) {
        ask_for_consent(workspace);
        return;
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 size{std::max(room.x, 1.0F), std::max(room.y, 1.0F)};
    ImGui::InvisibleButton("view", size,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    steer(workspace.camera, size.y);

    const float density = std::max(ImGui::GetIO().DisplayFramebufferScale.x, 1.0F);
    const gl::Texture* picture = workspace.preview.picture(
        workspace.camera, glm::vec2{size.x, size.y} * density, workspace.staging());
    if (picture == nullptr) {
        paint_problem("The GPU has no room for a picture of this size. Make the window smaller.",
                      corner, size.x);
        return;
    }
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddImage(texture_id(picture->name()), corner, ImGui::GetItemRectMax(), {0, 1}, {1, 0});
    if (ImGui::IsItemHovered()) {
        draw.AddText({corner.x + em(0.7F), corner.y + size.y - em(1.6F)}, theme::faint,
                     "Drag to orbit  ·  right-drag to pan  ·  scroll to zoom");
    }
    Diagnostics problems = workspace.module_problems;
    problems.insert(problems.end(), workspace.preview.problems().begin(),
                    workspace.preview.problems().end());
    if (!problems.empty()) {
        constexpr std::size_t most_shown = 4;
        problems.resize(std::min(problems.size(), most_shown));
        paint_problem(to_string(problems), corner, size.x);
    }
}

} // namespace mote::editor
