#include "core/names.hpp"
#include "editor/commands/commands.hpp"
#include "editor/viewport/framing.hpp"
#include "editor/viewport/orbit.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

void add_camera_commands(Commands& commands, Workspace& workspace) {
    Camera& camera = workspace.view.camera;
    const auto from = [&](const char* label, Shortcut key, glm::dvec3 side) {
        return Command{"", label, {key}, [&camera, side] { look_from(camera, side); }};
    };
    const auto save_view = [&] {
        workspace.draft.camera = rounded_for_saving(camera);
        workspace.undo_label = "save view";
    };
    commands.add("View", {{"frame",
                           "Frame the selection",
                           {plain('F')},
                           [&] { frame_part(workspace, workspace.selection); }},
                          {"saved_view",
                           "Go to the saved view",
                           {{Key::Home}},
                           [&] { camera = workspace.draft.camera; }},
                          {"save_view", "Save the current view", {}, save_view},
                          {"orthographic",
                           "Orthographic",
                           {plain('5')},
                           [&] { set_orthographic(camera, !camera.height); },
                           true,
                           camera.height.has_value()}});
    commands.add("View",
                 {from("Front", plain('1'), {0, 0, 1}), from("Back", ctrl('1'), {0, 0, -1}),
                  from("Right", plain('3'), {1, 0, 0}), from("Left", ctrl('3'), {-1, 0, 0}),
                  from("Top", plain('7'), {0, 1, 0}), from("Bottom", ctrl('7'), {0, -1, 0})},
                 "Viewpoint");
}

void add_quality_commands(Commands& commands, Quality& quality) {
    const auto level = [&](const char* label, Quality which) {
        return Command{"",   label,           {}, [&quality, which] { quality = which; },
                       true, quality == which};
    };
    commands.add("View",
                 {level("Low quality", Quality::Low), level("Medium quality", Quality::Medium),
                  level("High quality", Quality::High), level("Ultra quality", Quality::Ultra)},
                 "Scalability");
}

void add_compare_commands(Commands& commands, Workspace& workspace) {
    const auto with = [&](const char* label, std::vector<Shortcut> keys, CompareWith which,
                          bool enabled) {
        const bool is_on = workspace.compare_with == which;
        return Command{"",
                       label,
                       std::move(keys),
                       [&workspace, which, is_on] {
                           workspace.compare_with = is_on ? CompareWith::Nothing : which;
                       },
                       enabled,
                       is_on};
    };
    const auto take_snapshot = [&] {
        workspace.snapshot = workspace.document.effect();
        workspace.compare_with = CompareWith::Snapshot;
    };
    commands.add("View",
                 {with("Compare with the saved file", {plain('V')}, CompareWith::Saved, true),
                  with("Compare with the snapshot", {}, CompareWith::Snapshot,
                       workspace.snapshot.has_value()),
                  {"", "Take a snapshot", {{Key{'V'}, false, true}}, take_snapshot}},
                 "Compare");
}

void add_interface_commands(Commands& commands, Preferences& preferences) {
    std::vector<Command> panels;
    for (std::size_t index = 0; index < panel_names.size(); ++index) {
        const auto panel = static_cast<Panel>(index);
        panels.push_back({"",
                          title_of(panel_names.at(index)),
                          {},
                          [&preferences, panel] { preferences.panels.show(panel); },
                          true,
                          preferences.panels.is_shown(panel)});
    }
    commands.add("View", std::move(panels), "Panels");
    const auto zoom = [&](double by) {
        return [&preferences, by] {
            preferences.interface_scale = std::clamp(preferences.interface_scale + by, 0.75, 3.0);
        };
    };
    const auto reset = [&] {
        const Preferences defaults;
        preferences.interface_scale = defaults.interface_scale;
        preferences.left_width = defaults.left_width;
        preferences.right_width = defaults.right_width;
        preferences.timeline_height = defaults.timeline_height;
        preferences.info_height = defaults.info_height;
        preferences.right_bottom_height = defaults.right_bottom_height;
        preferences.panels = defaults.panels;
    };
    commands.add("View",
                 {{"", "Larger", {{Key::Equal, true}}, zoom(0.125)},
                  {"", "Smaller", {{Key::Minus, true}}, zoom(-0.125)},
                  {"", "Reset the size and layout", {ctrl('0')}, reset}},
                 "Interface");
}

} // namespace

void add_view_commands(Commands& commands, Workspace& workspace) {
    ViewState& view = workspace.view;
    const auto tool = [&](std::string_view id, const char* label, char key, Tool which) {
        const auto run = [&view, which] {
            view.tool = which;
            view.outlines = true;
        };
        return Command{id, label, {plain(key)}, run, true, view.outlines && view.tool == which};
    };
    commands.add("View", {tool("move", "Move", 'W', Tool::Move),
                          tool("rotate", "Rotate", 'E', Tool::Rotate),
                          tool("scale", "Scale", 'R', Tool::Scale),
                          toggle("snap", "Snap", {plain('X')}, workspace.preferences.snapping)});
    add_camera_commands(commands, workspace);

    Command sky = toggle("sky", "Daylight", {plain('B')}, view.other_sky);
    sky.checked = workspace.scene_inputs().scene.sky == Sky::Day;
    commands.add("View", {toggle("outlines", "Gizmos", {plain('H')}, view.outlines),
                          toggle("grid", "Grid", {plain('G')}, view.grid), sky});
    commands.add("View",
                 {toggle("", "Colliders", {plain('C')}, view.colliders),
                  toggle("", "Overdraw", {}, view.overdraw), toggle("", "Bounds", {}, view.bounds),
                  toggle("", "Velocity", {}, view.velocity),
                  toggle("", "Flipbook frame", {}, view.flipbook_frame)},
                 "Show");

    const auto path = [&](const char* label, TestPath::Shape shape) {
        return Command{"",   label,
                       {},   [&view, shape] { view.path.shape = shape; },
                       true, view.path.shape == shape};
    };
    commands.add("View",
                 {path("Stand still", TestPath::Shape::None),
                  path("Move back and forth", TestPath::Shape::Line),
                  path("Move in a circle", TestPath::Shape::Circle),
                  path("Move in a figure of eight", TestPath::Shape::Eight)},
                 "Test path");
    add_quality_commands(commands, view.scalability.quality);
    add_compare_commands(commands, workspace);
    add_interface_commands(commands, workspace.preferences);
}

} // namespace mote::editor
