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

[[nodiscard]] Diagnostics to_diagnostics(std::span<const Doubt> doubts, const Effect& effect);

} // namespace mote
