#pragma once

#include "compiler/compiled_effect.hpp"

namespace mote {

/// Which phases of an emitter's step run in sim/step_instance.comp, with one work group for each
/// instance. Each of the others takes a dispatch and a barrier of its own, and pays for them by
/// spreading its pages over the GPU.
struct StepPlan {
    /// `parent_pages` is zero for a top-level emitter. Both counts are for one instance.
    StepPlan(const CompiledEmitter& emitter, std::uint32_t pages, std::uint32_t parent_pages,
             bool fuses)
        : moves_particles(fuses && pages <= max_moved_pages && !emitter.has_long_loops &&
                          !emitter.interactions.any()),
          counts_spawns(parent_pages <= max_moved_pages),
          allocates(fuses && pages <= max_compacted_pages) {}

    static constexpr std::uint32_t max_moved_pages = 16;
    static constexpr std::uint32_t max_compacted_pages = 256;

    bool moves_particles; ///< Updating, spawning and firing triggers.
    bool counts_spawns;
    bool allocates; ///< Compacting, allocating and listing pages.
};

} // namespace mote
