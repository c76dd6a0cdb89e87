#pragma once

#include "sim/gas/pressure_solver.hpp"
#include "sim/step_buffers.hpp"

namespace mote {

class RunningEmitter;

/// Steps the gas of one emitter.
class GasSolver {
public:
    GasSolver(gpu::Device& device, const CompiledEmitter& compiled,
              std::shared_ptr<const GasFields> fields);

    [[nodiscard]] const GasFields& fields() const { return *fields_; }
    [[nodiscard]] const std::shared_ptr<const GasFields>& shared_fields() const { return fields_; }

    /// Sets the uniforms of shaders/lib/gas.
    gpu::Pass& bind_grid(gpu::Pass& pass) const;
    /// Also binds the fields that persist, for reading.
    gpu::Pass& bind_for_reading(gpu::Pass& pass) const;

    /// Must come before the particles feed the gas, and `step` after.
    void begin_step(const StepBuffers& buffers) const;
    void step(const RunningEmitter& owner, const StepBuffers& buffers) const;
    void add_status(const StepBuffers& buffers, const gpu::Buffer& statuses) const;

private:
    /// Returns a pass for the gases that are awake.
    [[nodiscard]] gpu::Pass begin(const gpu::Program& program, const StepBuffers& buffers) const;
    void apply_forces(const RunningEmitter& owner, const StepBuffers& buffers) const;
    void project(const StepBuffers& buffers) const;
    void advect(const gpu::Program& program, const gpu::Buffer& field, glm::ivec3 size,
                const StepBuffers& buffers) const;

    const GasPlan& plan_;
    std::shared_ptr<const GasFields> fields_;
    PressureSolver pressure_;
    gpu::SharedProgram react_;
    gpu::SharedProgram accelerate_;
    const gpu::Program& reset_;
    const gpu::Program& curl_;
    const gpu::Program& project_;
    const gpu::Program& advect_velocity_;
    const gpu::Program& advect_contents_;
    const gpu::Program* advect_detail_;
    const gpu::Program& status_;
};

} // namespace mote
