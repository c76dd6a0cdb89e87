#include "sim/gas/gas_stage.hpp"

#include "gpu/gpu_timer.hpp"
#include "sim/running_emitter.hpp"

#include <cmath>

namespace mote {
namespace {

/// Returns how many threads share one particle's cells. Few, large particles get the most.
std::uint32_t threads_per_particle(const CompiledEmitter& emitter, const GasGrid& grid,
                                   std::uint32_t pages) {
    constexpr double max_groups = 1024;
    const double width = emitter.capacity_plan.largest_size / grid.cell_width;
    return static_cast<std::uint32_t>(std::max(std::min(width * width, max_groups / pages), 1.0));
}

} // namespace

GasStage::GasStage(gpu::Device& device, const CompiledEmitter& compiled) {
    for (const GasCoupling& coupling : compiled.interactions.gas_couplings) {
        wake_ = &gas_program(device, {"gas/wake.comp"});
        if (coupling.source_mask != 0) {
            deposit_ =
                device.shared_program(assemble({"gas/deposit.comp"}, compiled.generated_code));
        }
        if (coupling.follows) {
            carry_ = device.shared_program(assemble({"gas/carry.comp"}, compiled.generated_code));
        }
    }
}

void GasStage::feed(const RunningEmitter& self, const GasCoupling& coupling, const GasSolver& gas,
                    const StepBuffers& buffers) const {
    gpu::Pass wake{*wake_};
    self.bind_for_reading(wake, buffers)
        .writes("gas_awake_ticks", gas.fields().awake_ticks)
        .dispatch(1);
    if (coupling.source_mask != 0) {
        const std::uint32_t pages =
            std::min(self.pool().pages_per_instance() * buffers.instances.resident_count(),
                     gpu::max_work_groups);
        gpu::Pass deposit{*deposit_};
        gas.bind_grid(self.bind_for_reading(deposit, buffers))
            .writes("gas_sums", gas.fields().sums)
            .set("source_mask", coupling.source_mask)
            .dispatch(pages, threads_per_particle(self.compiled(), gas.fields().grid, pages));
    }
}

void GasStage::run(std::span<const RunningEmitter> all, const StepBuffers& buffers,
                   Quality quality) {
    for (const RunningEmitter& owner : all) {
        const GasSolver* gas = owner.gas();
        if (gas == nullptr) {
            continue;
        }
        const auto for_each_coupling = [&](const auto& visit) {
            for (const RunningEmitter& emitter : all) {
                for (const GasCoupling& coupling : emitter.compiled().interactions.gas_couplings) {
                    if (coupling.gas == owner.compiled().id) {
                        visit(emitter, coupling);
                    }
                }
            }
        };
        const gpu::GpuTimerScope timer{gas->fields().device(), owner.compiled().owner};
        if (owner.compiled().min_quality <= quality) {
            gas->begin_step(buffers);
            for_each_coupling([&](const RunningEmitter& emitter, const GasCoupling& coupling) {
                emitter.gas_stage().feed(emitter, coupling, *gas, buffers);
            });
            gas->step(owner, buffers);
        }
        for_each_coupling([&](const RunningEmitter& emitter, const GasCoupling& coupling) {
            if (coupling.follows) {
                gpu::Pass carry{*emitter.gas_stage().carry_};
                gas->bind_for_reading(emitter.bind_for_stepping(carry, all, buffers))
                    .reads("advecting", gas->fields().advecting)
                    .reads("live_list", emitter.pool().live_list())
                    .dispatch(emitter.pool().live_list());
            }
        });
    }
}

} // namespace mote
