#pragma once

#include "effect/address.hpp"
#include "effect/slots.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace mote::editor {

// Changes to an effect's structure. Each leaves a valid effect valid, or refuses and leaves it be.
// Emitters are named by id, and the empty id is the effect itself, the parent of the top level.

enum class Side { Before, Under, After };

/// Where in the tree an emitter can go.
struct Berth {
    std::string emitter;
    Side side = Side::Under;
};

/// An effect with one emitter that already shows something.
[[nodiscard]] Effect starter_effect();

/// Adds an emitter that already shows something, and gives its id. `spawner` is a child's.
std::optional<std::string> add_emitter(Effect& effect, const std::string& parent,
                                       std::string_view spawner = "on_death");
/// Adds it under new names, and gives its id.
std::optional<std::string> insert_emitter(Effect& effect, Emitter emitter, const Berth& berth);
/// At the top level, spawners that need a parent become bursts of the same count.
bool move_emitter(Effect& effect, const std::string& id, const Berth& berth);

/// Puts it last in its list, or in place of the shape. Gives its address.
std::optional<Address> add_module(Effect& effect, const std::string& emitter, Module module);
/// The slot that such a module would go in, if it can go there at all.
[[nodiscard]] const Slot* slot_for(const Effect& effect, const std::string& emitter,
                                   const ModuleType& type);

// Each takes a listed module or, without one, an emitter with its children.
std::optional<Address> duplicate(Effect& effect, const Address& what);
void remove(Effect& effect, const Address& what);
/// Swaps it with the one before (-1) or after (+1).
bool shift(Effect& effect, const Address& what, int direction);

/// How an effect in `folder` names a file.
[[nodiscard]] std::string asset_name(const std::filesystem::path& file,
                                     const std::filesystem::path& folder);

} // namespace mote::editor
