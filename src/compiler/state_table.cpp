#include "compiler/state_table.hpp"

#include <cmath>

namespace mote {

std::uint32_t record_index_of(const Schedule& schedule) {
    return schedule.state ? static_cast<std::uint32_t>(1 + 3 * *schedule.state) +
                                static_cast<std::uint32_t>(schedule.section)
                          : 0;
}

std::vector<glm::uvec4> state_table_of(const Effect& effect,
                                       const std::vector<std::string>& triggers) {
    constexpr std::uint32_t none = ~0U;
    const auto steps = [&](double seconds) { return whole_steps(seconds, effect.step_rate); };
    const auto trigger_index = [&](const std::optional<std::string>& name) {
        return name ? static_cast<std::uint32_t>(std::ranges::find(triggers, *name) -
                                                 triggers.begin())
                    : none;
    };
    std::vector<glm::uvec4> table;
    for (const State& state : effect.states) {
        table.emplace_back(steps(state.start), steps(state.loop), steps(state.end), 0);
        table.emplace_back(state.time_limit() ? std::max(steps(*state.time_limit()), 1U) : none,
                           trigger_index(state.trigger),
                           find_state(effect, state.next).value_or(none), 0);
    }
    for (const SoundCue& cue : effect.sounds) {
        table.emplace_back(record_index_of(schedule_of(effect, cue.schedule)),
                           std::round(cue.time * effect.step_rate), trigger_index(cue.trigger), 0);
    }
    return table;
}

} // namespace mote
