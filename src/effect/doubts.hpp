#pragma once

#include "core/result.hpp"
#include "effect/address.hpp"

namespace mote {

/// Something that is valid in an effect, but can hardly be meant.
struct Doubt {
    Address where;
    std::string cause;
    std::string remedy;

    bool operator==(const Doubt&) const = default;
};

[[nodiscard]] std::vector<Doubt> doubts_about(const Effect& effect);
/// The part of that which is about particles that see each other.
void add_interaction_doubts(const Effect& effect, const Emitter& emitter,
                            std::vector<Doubt>& doubts);

[[nodiscard]] Diagnostics to_diagnostics(std::span<const Doubt> doubts, const Effect& effect);

} // namespace mote
