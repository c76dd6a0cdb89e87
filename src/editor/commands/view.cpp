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
        workspace.draft.camera = tidied(camera);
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
                          {"save_view", "Make this the saved view", {}, save_view},
                          {"flat",
                           "Orthographic",
                           {plain('5')},
                           [&] { set_orthographic(camera, !camera.height); },
                           true,
                           camera.height.has_value()}});
    commands.add("View",
                 {from("From the front", plain('1'), {0, 0, 1}),
                  from("From the back", ctrl('1'), {0, 0, -1}),
                  from("From the right", plain('3'), {1, 0, 0}),
                  from("From the left", ctrl('3'), {-1, 0, 0}),
                  from("From above", plain('7'), {0, 1, 0}),
                  from("From below", ctrl('7'), {0, -1, 0})},
                 "Look");
}

void add_interface_commands(Commands& commands, Preferences& preferences) {
    const auto zoom = [&](double by) {
        return [&preferences, by] {
            preferences.interface_scale = std::clamp(preferences.interface_scale + by, 0.75, 3.0);
        };
    };
    const auto reset = [&] {
        const Preferences usual;
        preferences.interface_scale = usual.interface_scale;
        preferences.left_width = usual.left_width;
        preferences.right_width = usual.right_width;
        preferences.timeline_height = usual.timeline_height;
        preferences.notes_height = usual.notes_height;
    };
    commands.add("View",
                 {{"", "Larger", {{Key::Equal, true}}, zoom(0.125)},
                  {"", "Smaller", {{Key::Minus, true}}, zoom(-0.125)},
                  {"", "Reset the size and layout", {ctrl('0')}, reset}},
                 "Interface");
}

} // namespace

void add_view_commands(Commands& commands, Workspace& workspace) {
    Viewing& view = workspace.view;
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
    sky.ticked = workspace.staging().scenery.sky == Sky::Day;
    commands.add("View", {toggle("outlines", "Outlines and handles", {plain('H')}, view.outlines),
                          toggle("grid", "Grid", {plain('G')}, view.grid), sky});
    commands.add("View",
                 {toggle("", "Colliders", {plain('C')}, view.colliders),
                  toggle("", "Overdraw", {}, view.overdraw), toggle("", "Bounds", {}, view.bounds),
                  toggle("", "Velocity", {}, view.velocity)},
                 "Show");

    const auto path = [&](const char* label, TestPath::Shape shape) {
        return Command{"",   label,
                       {},   [&view, shape] { view.path.shape = shape; },
                       true, view.path.shape == shape};
    };
    commands.add("View",
                 {path("Stand still", TestPath::Shape::None),
                  path("Move to and fro", TestPath::Shape::Line),
                  path("Move in a circle", TestPath::Shape::Circle),
                  path("Move in a figure of eight", TestPath::Shape::Eight)},
                 "Test path");
    add_interface_commands(commands, workspace.preferences);
}

} // namespace mote::editor
