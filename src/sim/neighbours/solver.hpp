#pragma once

#include "compiler/compiled_effect.hpp"
#include "sim/step_buffers.hpp"

#include <span>

namespace mote {

class RunningEmitter;

/// The constraint stage. It copies an emitter's particles into bodies and solves one step in
/// substeps, after which sim/update.comp copies the result back.
class Solver {
public:
    Solver(gpu::Device& device, const CompiledEmitter& compiled);

    void reserve(gpu::Device& device, const Pool& pool, StepBuffers& buffers) const;
    void run(const RunningEmitter& self, std::span<const RunningEmitter> all,
             const StepBuffers& buffers) const;

private:
    SolverPlan plan_;
    gpu::SharedProgram begin_;
    gpu::SharedProgram substep_;
    // These programs exist only for springs.
    gpu::SharedProgram build_springs_;
    gpu::SharedProgram solve_springs_;
    // These programs exist only for contacts.
    gpu::SharedProgram list_contacts_;
    gpu::SharedProgram measure_;
    gpu::SharedProgram correct_;
    gpu::SharedProgram finish_;
};

} // namespace mote
