#pragma once

#include "effect/model/address.hpp"
#include "effect/model/slots.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace mote::editor {

// Edits to an effect's structure. Each one either keeps a valid effect valid, or fails and changes
// nothing. Emitters are identified by id, and the empty id is the effect itself, which is the
// parent of the top level.

enum class Side { Before, Under, After };

/// A position in the emitter tree at which an emitter can be inserted.
struct InsertionPoint {
    std::string emitter;
    Side side = Side::Under;
};

/// Returns an effect with one emitter that already shows particles.
[[nodiscard]] Effect starter_effect();

/// Gives emitters and their descendants names and ids that the effect does not use yet. Their
/// modules go on referring to each other.
void make_names_unique(std::span<Emitter> added, const Effect& effect);

/// Turns each spawn module that needs a parent, and has none, into a burst of the same count.
void make_top_level(Effect& effect);

/// Adds a link to the effect in `file`, and returns its id.
std::optional<std::string> add_link(Effect& effect, const std::string& file,
                                    const InsertionPoint& insertion_point);

/// Adds an emitter that already shows particles, and returns its id. `spawner` is used only for a
/// sub-emitter.
std::optional<std::string> add_emitter(Effect& effect, const std::string& parent,
                                       ModuleId spawner = module_ids::on_death);
/// Inserts the emitter with unique names, and returns its id.
std::optional<std::string> insert_emitter(Effect& effect, Emitter emitter,
                                          const InsertionPoint& insertion_point);
/// Moves an emitter in the tree without moving it in space. At the top level, spawn modules that
/// need a parent become bursts of the same count.
bool move_emitter(Effect& effect, const std::string& id, const InsertionPoint& insertion_point);

/// Appends the module to its list, or replaces the emitter's shape with it. Returns its address.
std::optional<Address> add_module(Effect& effect, const std::string& emitter, Module module);
/// Replaces a listed module by one of another type, which keeps its place and the values that both
/// have. A spawn module keeps its amount. Returns its new address.
std::optional<Address> change_module_type(Effect& effect, const Address& address,
                                          const ModuleTypePtr& type);
/// Returns the slot that a module of this type would be added to, or null if it cannot be added.
[[nodiscard]] const ModuleSlot* slot_for(const Effect& effect, const std::string& emitter,
                                         const ModuleType& type);

// Each of these acts on the listed module at the address or, if there is none, on the emitter and
// its descendants.
std::optional<Address> duplicate(Effect& effect, const Address& address);
void remove(Effect& effect, const Address& address);
/// Swaps the item with the one before it (-1) or after it (+1).
bool shift(Effect& effect, const Address& address, int direction);

/// Returns the path by which an effect in `folder` refers to a file.
[[nodiscard]] std::string asset_name(const std::filesystem::path& file,
                                     const std::filesystem::path& folder);
/// Removes the quotes that Windows's "Copy as path" puts around a path.
[[nodiscard]] std::filesystem::path typed_path(std::string_view text);
/// Returns the name for an asset whose path was typed or pasted, as `asset_name` would.
[[nodiscard]] std::string typed_asset_name(std::string_view text,
                                           const std::filesystem::path& folder);

} // namespace mote::editor
