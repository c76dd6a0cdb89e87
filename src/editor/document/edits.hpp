#pragma once

#include "effect/address.hpp"

#include <optional>
#include <string>

namespace mote::editor {

// Changes to an effect's structure. Each leaves a valid effect valid, or refuses and leaves it be.
// Emitters are named by id, and the empty id is the effect itself, the parent of the top level.

/// An effect with one emitter that already shows something.
[[nodiscard]] Effect starter_effect();

/// Adds an emitter that already shows something, and gives its id.
std::optional<std::string> add_emitter(Effect& effect, const std::string& parent);
/// With its children, just after the original. Gives the copy's id.
std::optional<std::string> duplicate_emitter(Effect& effect, const std::string& id);
/// With its children.
void remove_emitter(Effect& effect, const std::string& id);
/// Swaps it with the sibling before (-1) or after (+1).
bool shift_emitter(Effect& effect, const std::string& id, int direction);

[[nodiscard]] bool can_reparent(const Effect& effect, const std::string& id,
                                const std::string& parent);
/// At the top level, spawners that need a parent become bursts of the same count.
bool reparent_emitter(Effect& effect, const std::string& id, const std::string& parent);

/// With default values and no id, which `assign_missing_ids` then gives it.
[[nodiscard]] Module new_module(const ModuleTypePtr& type);

} // namespace mote::editor
