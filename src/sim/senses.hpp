#pragma once

#include "compiler/compiled_effect.hpp"
#include "sim/step_buffers.hpp"

#include <span>
#include <vector>

namespace mote {

class RunningEmitter;

/// An emitter's part in the sense stage: looking at particles, and being looked at.
class Senses {
public:
    Senses(gl::Device& device, const CompiledEmitter& compiled);

    static void reserve(gl::Device& device, const RunningEmitter& self, StepBuffers& buffers);

    /// Runs every emitter's sense modules, before any has moved.
    static void run(std::span<const RunningEmitter> all, const StepBuffers& buffers);

    /// Fills the grid with the particles in sight, as they now are, and gives whose they are.
    static const RunningEmitter& look(const Sight& sight, std::span<const RunningEmitter> all,
                                      const StepBuffers& buffers);
    /// Supplies shaders/lib/neighbours/search.glsl with what `look` found.
    static gl::Pass& bind(gl::Pass& pass, const RunningEmitter& seen, const StepBuffers& buffers);

private:
    gl::SharedProgram showing_;
    std::vector<gl::SharedProgram> glances_;
};

} // namespace mote
