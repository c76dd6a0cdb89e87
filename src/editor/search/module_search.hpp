#pragma once

#include "editor/search/search.hpp"
#include "effect/model/address.hpp"
#include "effect/model/effect.hpp"
#include "effect/model/slots.hpp"

namespace mote::editor {

/// Module types, with the search entry of each at the same index.
struct ModuleChoices {
    std::vector<ModuleTypePtr> types;
    std::vector<SearchEntry> entries;
};

/// Returns the module types that can be added to an emitter, or to the effect if `emitter` is
/// empty. Given a `slot`, only that slot's types are listed, but a search still finds the others,
/// so that typing "flipbook" under Modules leads to a renderer.
[[nodiscard]] ModuleChoices module_choices(const Effect& effect, const std::string& emitter,
                                           const ModuleSlot* slot = nullptr);

[[nodiscard]] std::string undo_label_for_adding(const ModuleType& type);

/// Inspector fields, with the search entry of each at the same index.
struct FieldChoices {
    std::vector<Address> fields;
    std::vector<SearchEntry> entries;
};

/// Returns the parameters of the modules that an emitter already has. A parameter that the
/// inspector hides until another is set leads to that other one.
[[nodiscard]] FieldChoices field_choices(const Emitter& emitter);

} // namespace mote::editor
