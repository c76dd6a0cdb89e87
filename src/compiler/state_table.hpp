#pragma once

#include "effect/analysis/schedules.hpp"

namespace mote {

/// Returns a schedule's place in an instance's record. The effect's own is 0.
[[nodiscard]] std::uint32_t record_index_of(const Schedule& schedule);

/// Returns the states and then the sound cues, as shaders/passes/sim/advance_states.comp reads
/// them.
[[nodiscard]] std::vector<glm::uvec4> state_table_of(const Effect& effect,
                                                     const std::vector<std::string>& triggers);

} // namespace mote
