#include "effect/model/settings_declaration.hpp"

namespace mote {

static std::vector<std::string> names_of(PlayOn /*any*/) {
    return {"attached", "spawn", "death", "collision"};
}

namespace {

Parameter length_parameter(std::string name, std::string description, std::string when_unset) {
    return {.name = std::move(name),
            .range = {0.001, 1e6},
            .slider = {0.1, 20},
            .unit = "s",
            .description = std::move(description),
            .when_unset = std::move(when_unset)};
}

Settings<EmitterGroup> declare_emitter_group() {
    Settings<EmitterGroup> all;
    declare<&EmitterGroup::tint>(
        all, {.name = "tint",
              .type = ValueType::Color,
              .range = {0, 1e4},
              .slider = {0, 4},
              .description = "Multiplies the colour and alpha of every particle in the group."});
    declare<&EmitterGroup::time_scale>(
        all, {.name = "time_scale",
              .range = {0.01, 100},
              .slider = {0.1, 4},
              .description = "How fast the group plays. At 2, its particles take the same paths in "
                             "half the time."});
    declare<&EmitterGroup::duration>(
        all, length_parameter("duration",
                              "The length of the group's own spawn schedule. If this is unset, a "
                              "group follows the effect's, and a link follows its source's.",
                              "Inherit"));
    declare<&EmitterGroup::loop>(
        all, depending_on("duration", {.name = "loop",
                                       .type = ValueType::Boolean,
                                       .description = "Starts that schedule again when it ends."}));
    declare<&EmitterGroup::play_on>(
        all, {.name = "play_on",
              .type = ValueType::Choice,
              .description = "Under an emitter, the group either moves with each particle, or "
                             "plays where one spawns, dies or collides.",
              .options = names_of(PlayOn{}),
              .on_demand = true});
    return all;
}

Settings<OwnSchedule> declare_own_schedule() {
    Settings<OwnSchedule> all;
    declare<&OwnSchedule::start>(
        all, seconds_parameter("start", "When the schedule begins, to the nearest step. Keyframes "
                                        "and curves over the schedule count from then."));
    declare<&OwnSchedule::duration>(
        all, length_parameter("duration", "How long it runs, to the nearest step.", ""));
    declare<&OwnSchedule::loop>(all,
                                {.name = "loop",
                                 .type = ValueType::Boolean,
                                 .description = "Starts it again when it ends, for as long as the "
                                                "effect's own schedule runs."});
    declare<&OwnSchedule::stop>(
        all, length_parameter("stop", "Ends the loop this long after each start.", "Never"));
    declare<&OwnSchedule::repeat>(
        all, length_parameter("repeat", "The time from one start to the next.", "Once"));
    return all;
}

} // namespace

const Settings<EmitterGroup>& settings_of(const EmitterGroup& /*group*/) {
    static const Settings<EmitterGroup> settings = declare_emitter_group();
    return settings;
}

const Settings<OwnSchedule>& settings_of(const OwnSchedule& /*schedule*/) {
    static const Settings<OwnSchedule> settings = declare_own_schedule();
    return settings;
}

} // namespace mote
