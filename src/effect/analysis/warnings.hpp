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

[[nodiscard]] Diagnostics to_diagnostics(std::span<const Warning> warnings, const Effect& effect);

} // namespace mote
