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
    const gl::Program* begin_;
    const gl::Program* stride_;
    // For springs.
    const gl::Program* link_ = nullptr;
    const gl::Program* relax_ = nullptr;
    // For contacts.
    const gl::Program* list_ = nullptr;
    const gl::Program* measure_ = nullptr;
    const gl::Program* correct_ = nullptr;
    const gl::Program* finish_ = nullptr;
};

} // namespace mote
