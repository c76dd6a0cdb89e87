#pragma once

#include "effect/broods.hpp"
#include "effect/capacity.hpp"

#include <optional>
#include <string>
#include <vector>

namespace mote {

/// Whose particles the neighbour grid holds for a pass, and how far that looks.
struct Sight {
    std::string emitter;
    float reach = 0;

    bool operator==(const Sight&) const = default;
};

/// A run of sense modules that need no more than one grid, and so share a pass.
struct Glance {
    std::optional<Sight> sight;
    int first = 0; ///< Counted among the emitter's sense modules.
    int end = 0;
};

/// How the constraint stage runs.
struct Solving {
    std::uint32_t substeps = 1;
    std::uint32_t rounds = 0;     ///< Of springs, in a substep.
    std::uint32_t iterations = 0; ///< Of contacts, in a substep,
    float reach = 0;              ///< among neighbours this near.
};

/// The passes through which an emitter's particles act on each other.
struct Interactions {
    Interactions() = default;
    Interactions(const Emitter& emitter, const Effect& effect, const Room& room);

    std::vector<Glance> glances;
    std::optional<Sight> birth_sight; ///< If births go where density is low.
    std::optional<Solving> solving;
    bool is_seen = false; ///< By its own sense modules, or another emitter's.
};

} // namespace mote
