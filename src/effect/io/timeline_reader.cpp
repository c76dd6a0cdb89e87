#include "effect/io/timeline_reader.hpp"

#include "effect/io/settings_reader.hpp"
#include "effect/model/limits.hpp"

#include <set>

namespace mote {
namespace {

/// Calls `read(node)` for each object in a list, if `root` has that list.
template <class Read>
auto read_objects(const json::Node& root, std::string_view key, std::size_t max_count,
                  const Read& read) {
    std::vector<std::invoke_result_t<Read, json::Node>> items;
    if (const auto list = root.find(key)) {
        for (const json::Node& node : list->items(max_count)) {
            if (node.expect_object()) {
                items.push_back(read(node));
            }
        }
    }
    return items;
}

State read_state(const json::Node& node, std::set<std::string>& names) {
    State state;
    read_settings(node, state, {});
    if (const auto name = node.require("name", "Give each state a name");
        name && state.name.empty()) {
        name->reject("the name is empty", "Give each state a name");
    } else if (name && !names.insert(state.name).second) {
        name->reject("two states are called " + json::quote(state.name), "Rename one");
    }
    return state;
}

SoundCue read_sound_cue(const json::Node& node) {
    SoundCue cue;
    read_settings(node, cue, read_inline_settings(node, cue.schedule));
    return cue;
}

void read_track_value(const json::Node& node, const NamedParameters& named, TrackEvent& event) {
    if (const auto value = node.require("value", "Give the parameter's new value")) {
        const auto found = named.find(event.parameter.value_or(""));
        const NamedParameter parameter{
            .type = found != named.end() ? found->second.type : json::type_of_named_value(*value)};
        event.value_type = parameter.type;
        event.value = std::get<Quantity>(json::read_value(*value, parameter.declaration(""))).base;
    }
}

TrackEvent read_track_event(const json::Node& node, const NamedParameters& named) {
    TrackEvent event;
    const Settings<TrackEvent>& settings = settings_of(event);
    settings.set(event, json::read_values(node, settings.parameters));
    if (!node.require("type", "Use one of: trigger, state, parameter, move, stop")) {
        return event;
    }
    std::vector<std::string> keys;
    for (const Parameter& parameter : settings.parameters) {
        if (parameter.is_relevant(settings.parameters, settings.get(event))) {
            keys.push_back(parameter.name);
        }
    }
    if (event.type == TrackEvent::Type::Parameter) {
        keys.emplace_back("value");
        read_track_value(node, named, event);
    }
    node.allow_only(keys);
    return event;
}

} // namespace

void read_timeline(const json::Node& root, Effect& effect) {
    std::set<std::string> names;
    effect.states = read_objects(root, "states", limits::states,
                                 [&](const json::Node& node) { return read_state(node, names); });
    effect.sounds = read_objects(root, "sounds", limits::sound_cues, read_sound_cue);
    effect.preview_track =
        read_objects(root, "preview_track", limits::track_events, [&](const json::Node& node) {
            return read_track_event(node, effect.parameters);
        });
}

} // namespace mote
