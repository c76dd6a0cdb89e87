#pragma once

#include "compiler/compiled_effect.hpp"
#include "sim/step_buffers.hpp"

#include <span>
#include <vector>

namespace mote {

class RunningEmitter;

/// An emitter's part in the sense stage, both querying neighbours and being queried.
class SenseStage {
public:
    SenseStage(gpu::Device& device, const CompiledEmitter& compiled);

    static void reserve(gpu::Device& device, const RunningEmitter& self, StepBuffers& buffers);

    /// Runs every emitter's sense modules, before any particle has moved.
    static void run(std::span<const RunningEmitter> all, const StepBuffers& buffers);

    /// Builds the grid from the current particles of the queried emitter, and returns that emitter.
    static const RunningEmitter& build_grid(const NeighbourQuery& query,
                                            std::span<const RunningEmitter> all,
                                            const StepBuffers& buffers);
    /// Binds the result of `build_grid` for shaders/lib/neighbours/search.glsl.
    static gpu::Pass& bind(gpu::Pass& pass, const RunningEmitter& queried,
                           const StepBuffers& buffers);

private:
    gpu::SharedProgram write_bodies_;
    std::vector<gpu::SharedProgram> neighbour_passes_;
};

} // namespace mote
