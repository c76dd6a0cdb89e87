#pragma once

#include "sim/step_buffers.hpp"

#include <span>

namespace mote {

class GasSolver;
class RunningEmitter;

/// The passes through which one emitter's particles feed gases, and learn a gas's velocity.
class GasStage {
public:
    GasStage(gpu::Device& device, const CompiledEmitter& compiled);

    /// Steps every gas of an effect. This comes before any particle moves.
    static void run(std::span<const RunningEmitter> all, const StepBuffers& buffers,
                    Quality quality);

private:
    void feed(const RunningEmitter& self, const GasCoupling& coupling, const GasSolver& gas,
              const StepBuffers& buffers) const;

    const gpu::Program* wake_ = nullptr;
    gpu::SharedProgram deposit_;
    gpu::SharedProgram carry_;
};

} // namespace mote
