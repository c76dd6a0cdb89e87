#pragma once

#include "compiler/compiled_effect.hpp"
#include "sim/step_buffers.hpp"

#include <span>

namespace mote {

class RunningEmitter;

/// The constraint stage. It copies an emitter's particles into bodies, and takes those through a
/// step in substeps, after which sim/update.comp takes the result back.
class Solver {
public:
    Solver(gl::Device& device, const CompiledEmitter& compiled);

    void reserve(gl::Device& device, const Pool& pool, StepBuffers& buffers) const;
    void run(const RunningEmitter& self, std::span<const RunningEmitter> all,
             const StepBuffers& buffers) const;

private:
    Solving plan_;
    gl::SharedProgram begin_;
    gl::SharedProgram stride_;
    // For springs.
    gl::SharedProgram link_;
    gl::SharedProgram relax_;
    // For contacts.
    gl::SharedProgram list_;
    gl::SharedProgram measure_;
    gl::SharedProgram correct_;
    gl::SharedProgram finish_;
};

} // namespace mote
