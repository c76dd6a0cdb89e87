#pragma once

#include "core/result.hpp"
#include "effect/model/address.hpp"

namespace mote {

/// Something in an effect that is valid, but probably a mistake.
struct Warning {
    Address where;
    std::string cause;
    std::string hint;

    bool operator==(const Warning&) const = default;
};

[[nodiscard]] std::vector<Warning> find_warnings(const Effect& effect);
/// The part of `find_warnings` that covers interacting particles.
void add_interaction_warnings(const Effect& effect, const Emitter& emitter,
                              std::vector<Warning>& warnings);
/// The part that covers gases.
void add_gas_warnings(const Effect& effect, const Emitter& emitter, std::vector<Warning>& warnings);
/// The part that covers states, sound cues and the preview track.
void add_timeline_warnings(const Effect& effect, std::vector<Warning>& warnings);

/// Returns a warning that `name` is not among the `known` names of some kind, such as "bone".
[[nodiscard]] Warning unknown_name_warning(Address where, std::string_view owner,
                                           std::string_view kind, const std::string& name,
                                           const std::vector<std::string>& known);

[[nodiscard]] Diagnostics to_diagnostics(std::span<const Warning> warnings, const Effect& effect);

} // namespace mote
