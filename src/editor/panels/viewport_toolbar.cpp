#include "editor/panels/viewport.hpp"
#include "editor/shell/automation.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/numbers.hpp"
#include "effect/analysis/budget.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

/// Begins a row of `count` buttons on a dark background.
void begin_toolbar(glm::vec2 corner, int count) {
    const float side = ImGui::GetFrameHeight();
    paint::fill(Rect{corner, corner + side * glm::vec2{count, 1}}.inset(glm::vec2{-em(0.12F)}),
                faded(theme::panel, 0.88F), 0.3F);
    ImGui::SetCursorScreenPos(im(corner));
}

void buttons(Commands& commands,
             std::initializer_list<std::pair<const char*, const char*>> entries) {
    for (const auto& [glyph, id] : entries) {
        commands.icon_button(glyph, id);
        ImGui::SameLine(0, 0);
    }
}

template <class Contents>
void menu_button(const char* glyph, const char* tip, bool highlighted, const Contents& contents) {
    if (icon_button(glyph, tip, highlighted ? theme::accent : theme::label)) {
        ImGui::OpenPopup(tip);
    }
    if (begin_popup(tip)) {
        contents();
        ImGui::EndPopup();
    }
    ImGui::SameLine(0, 0);
}

void setting(const char* label, double& value, const NumberRules& rules) {
    const Scope scope{label};
    ImGui::AlignTextToFramePadding();
    text(label, theme::label);
    ImGui::SameLine(em(5));
    number_field("##number", value, rules, em(7));
}

void scalability_menu(Workspace& workspace, Commands& commands) {
    auto& [quality, distance] = workspace.view.scalability;
    commands.menu_items("View", "Scalability");
    ImGui::Separator();
    if (bool applies = distance.has_value(); ImGui::Checkbox("Apply distance ranges", &applies)) {
        distance = applies ? std::optional{10.0} : std::nullopt;
    }
    automation::register_item("Apply distance ranges");
    if (distance) {
        setting("Distance", *distance, {{0, limits::distance}, {0, 200}, false, "m"});
    }
    ImGui::Separator();
    text(
        fmt::format("Up to {} particles", with_commas(peak_particles(workspace.playable, quality))),
        theme::label);
}

} // namespace

void viewport_toolbar(Workspace& workspace, Commands& commands, const Rect& area) {
    ViewState& view = workspace.view;
    const float margin = em(0.6F);
    begin_toolbar(area.min + margin, 5);
    buttons(commands, {{icon::move, "move"},
                       {icon::rotate, "rotate"},
                       {icon::scale, "scale"},
                       {icon::magnet, "snap"}});
    menu_button(icon::open, "Snap increments", false, [&] {
        Preferences& steps = workspace.preferences;
        setting("Move", steps.move_snap, {{1e-3, 1000}, {0, 2}, false, "m"});
        setting("Rotate", steps.rotate_snap, {{1e-3, 180}, {0, 90}, false, "°"});
        setting("Scale", steps.scale_snap, {{1e-3, 1000}, {0, 1}});
    });

    constexpr int count = 11;
    begin_toolbar({area.max.x - margin - count * ImGui::GetFrameHeight(), area.min.y + margin},
                  count);
    buttons(commands, {{icon::frame, "frame"},
                       {icon::home, "saved_view"},
                       {icon::camera, "save_view"},
                       {icon::cube, "orthographic"},
                       {icon::outlines, "outlines"},
                       {icon::grid, "grid"},
                       {icon::sun, "sky"}});
    menu_button(icon::eye, "Colliders, overdraw, bounds and velocity",
                view.colliders || view.overdraw || view.bounds || view.velocity,
                [&] { commands.menu_items("View", "Show"); });
    menu_button(icon::columns, "Compare with the saved file or a snapshot",
                workspace.comparison.has_value(), [&] { commands.menu_items("View", "Compare"); });
    menu_button(icon::route, "Move the effect along a test path",
                view.path.shape != TestPath::Shape::None, [&] {
                    commands.menu_items("View", "Test path");
                    ImGui::Separator();
                    setting("Radius", view.path.radius, {{0.01, 1000}, {0, 10}, false, "m"});
                    setting("Lap time", view.path.lap_seconds, {{0.1, 1000}, {0, 10}, false, "s"});
                });
    menu_button(icon::gauge, "Preview a quality level or a distance",
                view.scalability != ScalabilityPreview{},
                [&] { scalability_menu(workspace, commands); });
    ImGui::NewLine();
}

} // namespace mote::editor
