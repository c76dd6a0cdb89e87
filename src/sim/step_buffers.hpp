#pragma once

#include "sim/neighbour_grid.hpp"
#include "sim/scene_depth.hpp"
#include "sim/tables.hpp"
#include "sim/triggers.hpp"

#include <memory>
#include <optional>

namespace mote {

/// Buffers that every emitter of a simulation uses.
struct StepBuffers {
    gl::Buffer instances;
    std::shared_ptr<const Tables> tables;
    std::optional<Triggers> triggers;
    std::shared_ptr<const SceneDepth> scene;

    // Scratch, which one emitter at a time uses, and which no step leaves to the next.
    gl::Buffer ledger;
    gl::Buffer page_totals;
    gl::Buffer bodies;
    gl::Buffer contacts;
    std::unique_ptr<NeighbourGrid> grid; ///< Only once an emitter has needed it.
};

} // namespace mote
