#include "sim/neighbours/solver.hpp"

#include "compiler/constants.hpp"
#include "sim/running_emitter.hpp"

namespace mote {

Solver::Solver(gpu::Device& device, const CompiledEmitter& compiled)
    : plan_(*compiled.interactions.solver),
      begin_(device.shared_program(assemble({"solver/begin_step.comp"}, compiled.generated_code))),
      substep_(device.shared_program(assemble({"solver/substep.comp"}, compiled.generated_code))) {
    if (plan_.batches > 0) {
        build_springs_ =
            device.shared_program(assemble({"solver/build_springs.comp"}, compiled.generated_code));
        solve_springs_ = device.shared_program(assemble({"solver/solve_springs.comp"}));
    }
    if (plan_.iterations > 0) {
        const auto contact_program = [&](std::string_view phase) {
            return device.shared_program(
                assemble({"solver/solve_contacts.comp"}, compiled.generated_code, phase));
        };
        list_contacts_ =
            device.shared_program(assemble({"solver/list_contacts.comp"}, compiled.generated_code));
        measure_ = contact_program("MEASURING");
        correct_ = contact_program("CORRECTING");
        finish_ = contact_program("FINISHING");
    }
}

void Solver::reserve(gpu::Device& device, const Pool& pool, StepBuffers& buffers) const {
    gpu::reserve(buffers.bodies, device, gpu::Texel::Uvec4,
                 (solver_streams + plan_.batches +
                  (plan_.iterations > 0 ? NeighbourGrid::sorted_streams : 0)) *
                     pool.slot_count());
    if (plan_.iterations > 0) {
        gpu::reserve(buffers.contacts, device, gpu::Texel::Uint,
                     (1 + max_contacts_per_body) * pool.slot_count());
    }
}

void Solver::run(const RunningEmitter& self, std::span<const RunningEmitter> all,
                 const StepBuffers& buffers) const {
    const Pool& pool = self.pool();
    std::uint32_t substep = 0;
    const auto dispatch = [&](const gpu::SharedProgram& program, std::uint32_t batch = 0) {
        gpu::Pass pass{*program};
        if (plan_.iterations > 0) {
            buffers.grid->bind(pass);
            program == list_contacts_ ? pass.writes("contacts", buffers.contacts)
                                      : pass.reads("contacts", buffers.contacts);
        }
        self.bind_for_stepping(pass, all, buffers)
            .reads("live_list", pool.live_list())
            .reads("body_sampler", buffers.bodies)
            .writes("body_image", buffers.bodies)
            .set("body_count", static_cast<std::uint32_t>(pool.slot_count()))
            .set("substep", substep)
            .set("substeps", plan_.substeps)
            .set("batch_count", plan_.batches)
            .set("batch", batch)
            .dispatch(pool.live_list());
    };

    dispatch(begin_);
    if (build_springs_ != nullptr) {
        dispatch(build_springs_);
    }
    for (dispatch(substep_); substep < plan_.substeps; ++substep, dispatch(substep_)) {
        for (std::uint32_t batch = 0; batch < plan_.batches; ++batch) {
            dispatch(solve_springs_, batch);
        }
        if (plan_.iterations > 0) {
            buffers.grid->build(pool, self.compiled().capacity_plan.capacity, buffers.instances,
                                buffers.bodies, plan_.radius);
            dispatch(list_contacts_);
            for (std::uint32_t iteration = 0; iteration < plan_.iterations; ++iteration) {
                dispatch(measure_);
                dispatch(correct_);
            }
            dispatch(finish_);
        }
    }
}

} // namespace mote
