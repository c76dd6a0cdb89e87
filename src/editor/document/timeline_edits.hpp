#pragma once

#include "core/result.hpp"
#include "effect/analysis/schedules.hpp"
#include "effect/model/address.hpp"

namespace mote::editor {

// Edits to an effect's states, sound cues and preview track. Each that adds something returns its
// address, or nothing if the list is full.

/// The new state follows the last one, if that would otherwise stop the effect.
std::optional<Address> add_state(Effect& effect);
/// Renames the state wherever it is named. On failure nothing changes.
[[nodiscard]] Result<> rename_state(Effect& effect, std::size_t index, const std::string& name);
/// Returns whether an emitter or a sound cue plays in the state, in which case it cannot be
/// removed.
[[nodiscard]] bool is_state_used(const Effect& effect, std::size_t index);
void remove_state(Effect& effect, std::size_t index);

/// Returns the section in which something plays when it is first put in a state.
[[nodiscard]] Section default_section(const Effect& effect,
                                      const std::optional<std::string>& state);

/// Adds a cue that plays at a time of the preview, in the state that the effect is then in.
std::optional<Address> add_sound_cue(Effect& effect, const Playhead& playhead,
                                     const std::optional<std::string>& file = {});

/// Adds an event at the first step that has not yet been taken at a time of the preview. A move or
/// a change of parameter starts with the value that the track has by then.
std::optional<Address> record_event(Effect& effect, double seconds, TrackEvent event);

} // namespace mote::editor
