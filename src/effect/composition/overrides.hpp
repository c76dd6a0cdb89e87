#pragma once

#include "effect/analysis/warnings.hpp"

namespace mote {

// In an expanded effect, a link's children are its source's emitters, with the link's parameters
// and overrides applied. Their ids and names are the link's id, a slash, and their own.

/// Returns a link's emitters without its overrides. Its source must be set. Expressions come to
/// use only the `named` parameters of the effect that links.
[[nodiscard]] std::vector<Emitter>
source_emitters(const Emitter& link, const NamedParameters& named, std::vector<Warning>& warnings);

/// Applies a link's overrides to its children, and warns of each one that no longer fits.
void apply_overrides(Emitter& link, const NamedParameters& named, std::vector<Warning>& warnings);

/// Makes an override of each value in a link that differs from `before`, or removes the override if
/// the value is now its source's. Returns false if anything but values has changed in a link.
[[nodiscard]] bool record_overrides(Effect& edited, const Effect& before);

/// Returns the link that an emitter comes from, or null if it is the effect's own.
[[nodiscard]] const Emitter* link_holding(const Effect& effect, const std::string& id);

[[nodiscard]] bool is_overridden(const Effect& effect, const Address& field);
/// Removes a field's override or, for a whole emitter, all of its overrides.
void revert_override(Effect& effect, const Address& field);

/// Turns a link into a group of the effect's own emitters, which plays as the link did.
void unlink(Effect& effect, const std::string& id);

/// Returns an expanded effect as it is saved, with its links empty.
[[nodiscard]] Effect collapsed(Effect effect);

} // namespace mote
