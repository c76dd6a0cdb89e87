#include "effect/model/settings_declaration.hpp"

namespace mote {

std::vector<std::string> names_of(TrackEvent::Type /*any*/) {
    return {"trigger", "state", "parameter", "move", "stop"};
}

namespace {

/// Returns the key that names what an event acts on. It is also the name of that type of event.
Parameter subject_parameter(const std::string& name, ValueType type, std::string description) {
    return depending_on(
        "type",
        {.name = name, .type = type, .description = std::move(description), .when_unset = "None"},
        {name});
}

Settings<TrackEvent> declare_track_event() {
    Settings<TrackEvent> all;
    declare<&TrackEvent::time>(all,
                               seconds_parameter("time", "When it happens, to the nearest step."));
    declare<&TrackEvent::type>(all, {.name = "type",
                                     .type = ValueType::Choice,
                                     .description = "What happens.",
                                     .options = names_of(TrackEvent::Type{})});
    declare<&TrackEvent::trigger>(
        all, subject_parameter("trigger", ValueType::Trigger, "The trigger to fire."));
    declare<&TrackEvent::state>(
        all, subject_parameter("state", ValueType::State, "The state to enter."));
    declare<&TrackEvent::parameter>(all,
                                    subject_parameter("parameter", ValueType::NamedParameter,
                                                      "The named parameter to give a `value`."));
    declare<&TrackEvent::position>(
        all,
        depending_on(
            "type",
            position_parameter(
                "position", "Where the effect moves to, or where in the effect the trigger fires."),
            {"trigger", "move"}));
    declare<&TrackEvent::rotation>(
        all,
        depending_on("type",
                     rotation_parameter("rotation", "The rotation there, about X, then Y, then Z."),
                     {"trigger", "move"}));
    declare<&TrackEvent::duration>(
        all,
        depending_on("type",
                     seconds_parameter("duration", "How long the change takes, at a steady rate. A "
                                                   "move that takes no time is a teleport."),
                     {"parameter", "move"}));
    return all;
}

} // namespace

const Settings<TrackEvent>& settings_of(const TrackEvent& /*event*/) {
    static const Settings<TrackEvent> settings = declare_track_event();
    return settings;
}

} // namespace mote
