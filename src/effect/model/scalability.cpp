#include "effect/model/limits.hpp"
#include "effect/model/settings_declaration.hpp"

#include <fmt/format.h>

namespace mote {

std::vector<std::string> names_of(Quality /*any*/) {
    return {"low", "medium", "high", "ultra"};
}

namespace {

Parameter spawn_scale_parameter(Quality level) {
    const std::string name = std::get<std::string>(to_value(level));
    return {.name = "spawn_scale_" + name,
            .range = {0, 1},
            .slider = {0, 1},
            .description = fmt::format(
                "The fraction of its particles that the emitter spawns at {} quality.", name),
            .label = fmt::format("Spawn at {}", name)};
}

Settings<EmitterScalability> declare_emitter_scalability() {
    using Own = EmitterScalability;
    Settings<Own> all;
    declare<&Own::min_quality>(
        all,
        {.name = "min_quality",
         .type = ValueType::Choice,
         .description = "The lowest quality level at which the emitter and its sub-emitters play.",
         .options = names_of(Quality{})});
    declare<&Own::spawn_scale_low>(all, spawn_scale_parameter(Quality::Low));
    declare<&Own::spawn_scale_medium>(all, spawn_scale_parameter(Quality::Medium));
    declare<&Own::spawn_scale_high>(all, spawn_scale_parameter(Quality::High));
    declare<&Own::spawn_scale_ultra>(all, spawn_scale_parameter(Quality::Ultra));
    declare<&Own::min_distance>(all,
                                {.name = "min_distance",
                                 .range = {0, limits::distance},
                                 .slider = {0, 200},
                                 .unit = "m",
                                 .description = "The emitter spawns nothing while the game's "
                                                "camera is nearer to the instance than this."});
    declare<&Own::max_distance>(all,
                                {.name = "max_distance",
                                 .range = {0, limits::distance},
                                 .slider = {5, 200},
                                 .unit = "m",
                                 .description = "The emitter spawns nothing while the game's "
                                                "camera is further from the instance than this.",
                                 .when_unset = "Any"});
    return all;
}

Settings<EffectScalability> declare_effect_scalability() {
    using Own = EffectScalability;
    Settings<Own> all;
    declare<&Own::max_instances>(all,
                                 {.name = "max_instances",
                                  .type = ValueType::Integer,
                                  .range = {1, limits::instances},
                                  .slider = {1, 100},
                                  .description = "The most instances that play at once in a game. "
                                                 "Beyond that, the least significant are culled.",
                                  .when_unset = "No limit"});
    declare<&Own::priority>(
        all, {.name = "priority",
              .type = ValueType::Integer,
              .range = {-1000, 1000},
              .slider = {-5, 5},
              .description =
                  "When a game is over its budget, effects of a lower priority are culled first."});
    declare<&Own::can_sleep>(
        all, {.name = "can_sleep",
              .type = ValueType::Boolean,
              .description =
                  "Lets a game put looping instances to sleep while they are far away or unseen."});
    declare<&Own::particle_budget>(
        all, {.name = "particle_budget",
              .type = ValueType::Integer,
              .range = {0, 4e9},
              .slider = {100, 1e6},
              .description = "Warns if one instance can have more particles alive than this.",
              .when_unset = "None"});
    return all;
}

} // namespace

const Settings<EmitterScalability>& settings_of(const EmitterScalability& /*scalability*/) {
    static const Settings<EmitterScalability> settings = declare_emitter_scalability();
    return settings;
}

const Settings<EffectScalability>& settings_of(const EffectScalability& /*scalability*/) {
    static const Settings<EffectScalability> settings = declare_effect_scalability();
    return settings;
}

} // namespace mote
