#include "effect/model/settings_declaration.hpp"

namespace mote {

std::vector<std::string> names_of(Section /*any*/) {
    return {"start", "loop", "end"};
}

namespace {

Settings<State> declare_state() {
    Parameter duration =
        seconds_parameter("duration", "Moves on after this long in the state. A state with no "
                                      "loop otherwise moves on when its start is over.");
    duration.when_unset = "No limit";
    duration.label = "Leave after";
    Settings<State> all;
    declare<&State::name>(all, {.name = "name",
                                .type = ValueType::Text,
                                .description = "The name by which a game enters the state."});
    declare<&State::start>(
        all, seconds_parameter("start", "The length of the section that plays once on entering."));
    declare<&State::loop>(
        all, seconds_parameter("loop",
                               "The length of the section that then repeats. At 0 there is none."));
    declare<&State::end>(
        all, seconds_parameter("end", "The length of the section that plays once on leaving or "
                                      "stopping, while the next state begins."));
    declare<&State::duration>(all, duration);
    declare<&State::trigger>(
        all, {.name = "trigger",
              .type = ValueType::Trigger,
              .description = "Moves on when the game or an event module fires this trigger.",
              .when_unset = "None",
              .label = "Leave on trigger"});
    declare<&State::next>(all,
                          {.name = "next",
                           .type = ValueType::State,
                           .description = "The state that the time or the trigger moves on to.",
                           .when_unset = "Stop",
                           .label = "Next state"});
    return all;
}

Settings<Scheduled> declare_scheduled() {
    Settings<Scheduled> all;
    declare<&Scheduled::state>(
        all, {.name = "state",
              .type = ValueType::State,
              .description =
                  "Plays only in this state, and counts time from the beginning of its section.",
              .when_unset = "Always"});
    declare<&Scheduled::section>(
        all, depending_on("state", {.name = "section",
                                    .type = ValueType::Choice,
                                    .description = "The part of the state in which it plays.",
                                    .options = names_of(Section{})}));
    return all;
}

Settings<SoundCue> declare_sound_cue() {
    Settings<SoundCue> all;
    declare<&SoundCue::name>(all, {.name = "name",
                                   .type = ValueType::Text,
                                   .description = "The name that the game's event carries."});
    declare<&SoundCue::file>(all, {.name = "file",
                                   .type = ValueType::Asset,
                                   .description = "A WAV, Ogg, FLAC or MP3 file.",
                                   .when_unset = "None",
                                   .use = AssetUse::Sound});
    declare<&SoundCue::trigger>(
        all, {.name = "trigger",
              .type = ValueType::Trigger,
              .description = "Plays where and when the game or an event module fires this trigger.",
              .when_unset = "At a time",
              .label = "On trigger"});
    declare<&SoundCue::time>(
        all, seconds_parameter(
                 "time", "When it plays in each run of its schedule, unless it has a trigger."));
    declare<&SoundCue::volume>(all, {.name = "volume",
                                     .range = {0, 1},
                                     .slider = {0, 1},
                                     .description = "Multiplies the sound's amplitude."});
    declare<&SoundCue::pitch>(all, {.name = "pitch",
                                    .range = {0.1, 10},
                                    .slider = {0.5, 2},
                                    .description = "Multiplies the sound's speed and pitch."});
    return all;
}

} // namespace

const Settings<State>& settings_of(const State& /*state*/) {
    static const Settings<State> settings = declare_state();
    return settings;
}

const Settings<Scheduled>& settings_of(const Scheduled& /*scheduled*/) {
    static const Settings<Scheduled> settings = declare_scheduled();
    return settings;
}

const Settings<SoundCue>& settings_of(const SoundCue& /*cue*/) {
    static const Settings<SoundCue> settings = declare_sound_cue();
    return settings;
}

} // namespace mote
