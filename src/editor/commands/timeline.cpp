// The commands that record on the preview track, and that set keyframes.
#include "editor/commands/commands.hpp"
#include "editor/document/timeline_edits.hpp"
#include "effect/analysis/trigger_names.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

/// An event that needs no more values takes effect at once. Any other is shown in the inspector.
Command recording(Commands& commands, Workspace& workspace, std::string label,
                  const TrackEvent& event) {
    const bool is_complete =
        event.type != TrackEvent::Type::Parameter && event.type != TrackEvent::Type::Move;
    const auto run = [&commands, &workspace, event, is_complete] {
        Transport& transport = workspace.preview.transport;
        transport.playing = is_complete;
        commands.request_edit("record on the preview track",
                              [=, seconds = transport.seconds()](Effect& effect) {
                                  const auto added = record_event(effect, seconds, event);
                                  return is_complete ? std::nullopt : added;
                              });
    };
    return {
        "", std::move(label), {}, run, workspace.draft.preview_track.size() < limits::track_events};
}

void add_track_commands(Commands& commands, Workspace& workspace) {
    using Type = TrackEvent::Type;
    const Effect& effect = workspace.draft;
    std::vector<Command> triggers;
    for (const std::string& name : trigger_names_of(effect)) {
        triggers.push_back(
            recording(commands, workspace, name, {.type = Type::Trigger, .trigger = name}));
    }
    std::vector<Command> states;
    for (const State& state : effect.states) {
        states.push_back(
            recording(commands, workspace, state.name, {.type = Type::State, .state = state.name}));
    }
    std::vector<Command> parameters;
    for (const auto& [name, parameter] : effect.parameters) {
        parameters.push_back(
            recording(commands, workspace, name, {.type = Type::Parameter, .parameter = name}));
    }
    commands.add("Track", std::move(triggers), "Fire a trigger");
    commands.add("Track", std::move(states), "Go to a state");
    commands.add("Track", std::move(parameters), "Change a parameter");
    commands.add("Track",
                 {recording(commands, workspace, "Move the effect", {.type = Type::Move}),
                  recording(commands, workspace, "Stop the effect", {.type = Type::Stop})});
    const auto clear = [](Effect& edited) {
        edited.preview_track.clear();
        return std::nullopt;
    };
    commands.add("Track",
                 {{"",
                   "Clear the preview track",
                   {},
                   [&commands, clear] { commands.request_edit("clear the preview track", clear); },
                   !effect.preview_track.empty()}});
}

void key_transform(Workspace& workspace) {
    Emitter& emitter = *find_emitter(workspace.draft, workspace.selection.emitter);
    const auto& key = workspace.view.tool == Tool::Move     ? keys::placement::position
                      : workspace.view.tool == Tool::Rotate ? keys::placement::rotation
                                                            : keys::placement::scale;
    auto& quantity = std::get<Quantity>(emitter.placement[key]);
    if (!quantity.has_keyframes() && quantity.varies()) {
        workspace.notify(
            fmt::format("The {} is not a constant, so it has no one value to key", key.name), true);
        return;
    }
    workspace.preview.transport.playing = false;
    set_keyframe(quantity, keyframe_time(workspace.draft, emitter.id, workspace.playhead()),
                 quantity.base);
    workspace.undo_label = fmt::format("key {} of {}", key.name, emitter.name);
}

void add_ruler_commands(Commands& commands, Preferences& preferences) {
    std::vector<Command> units{{"",
                                "Seconds",
                                {},
                                [&] { preferences.shows_frames = false; },
                                true,
                                !preferences.shows_frames}};
    for (const double rate : {12, 24, 25, 30, 50, 60}) {
        const auto choose = [&preferences, rate] {
            preferences.shows_frames = true;
            preferences.frame_rate = rate;
        };
        units.push_back({"",
                         fmt::format("Frames at {} fps", rate),
                         {},
                         choose,
                         true,
                         preferences.shows_frames && preferences.frame_rate == rate});
    }
    commands.add("Play", std::move(units), "Ruler");
}

} // namespace

void add_timeline_commands(Commands& commands, Workspace& workspace) {
    add_ruler_commands(commands, workspace.preferences);
    const Emitter* selected = find_emitter(workspace.draft, workspace.selection.emitter);
    commands.add(
        "Play", {toggle("auto_key", "Auto-key", {{Key{'K'}, false, true}}, workspace.view.auto_key),
                 {"",
                  "Key the transform",
                  {plain('K')},
                  [&] { key_transform(workspace); },
                  selected != nullptr && !selected->group}});
    add_track_commands(commands, workspace);
}

} // namespace mote::editor
