#include "sim/solver.hpp"

#include "compiler/constants.hpp"
#include "sim/running_emitter.hpp"

namespace mote {

Solver::Solver(gl::Device& device, const CompiledEmitter& compiled)
    : plan_(*compiled.interactions.solving),
      begin_(device.shared_program(assemble({"solve/begin.comp"}, compiled.chunks))),
      stride_(device.shared_program(assemble({"solve/stride.comp"}, compiled.chunks))) {
    if (plan_.rounds > 0) {
        link_ = device.shared_program(assemble({"solve/link.comp"}, compiled.chunks));
        relax_ = device.shared_program(assemble({"solve/relax.comp"}));
    }
    if (plan_.iterations > 0) {
        const auto touching = [&](std::string_view phase) {
            return device.shared_program(assemble({"solve/touch.comp"}, compiled.chunks, phase));
        };
        list_ = device.shared_program(assemble({"solve/list.comp"}, compiled.chunks));
        measure_ = touching("MEASURING");
        correct_ = touching("CORRECTING");
        finish_ = touching("FINISHING");
    }
}

void Solver::reserve(gl::Device& device, const Pool& pool, StepBuffers& buffers) const {
    gl::reserve(buffers.bodies, device, gl::Texel::Uvec4,
                (solver_planes + plan_.rounds) * pool.slot_count());
    if (plan_.iterations > 0) {
        gl::reserve(buffers.contacts, device, gl::Texel::Uint,
                    (1 + most_contacts) * pool.slot_count());
    }
}

void Solver::run(const RunningEmitter& self, std::span<const RunningEmitter> all,
                 const StepBuffers& buffers) const {
    const Pool& pool = self.pool();
    GLuint substep = 0;
    const auto dispatch = [&](const gl::SharedProgram& program, GLuint round = 0) {
        gl::Pass pass{*program};
        if (plan_.iterations > 0) {
            buffers.grid->bind(pass);
            program == list_ ? pass.writes("contacts", buffers.contacts)
                             : pass.reads("contacts", buffers.contacts);
        }
        self.bind_for_stepping(pass, all, buffers)
            .reads("live_list", pool.live_list())
            .writes("bodies", buffers.bodies)
            .set("body_count", static_cast<GLuint>(pool.slot_count()))
            .set("substep", substep)
            .set("substeps", plan_.substeps)
            .set("rounds", plan_.rounds)
            .set("this_round", round)
            .dispatch(pool.live_list());
    };

    dispatch(begin_);
    if (link_ != nullptr) {
        dispatch(link_);
    }
    for (dispatch(stride_); substep < plan_.substeps; ++substep, dispatch(stride_)) {
        for (GLuint round = 0; round < plan_.rounds; ++round) {
            dispatch(relax_, round);
        }
        if (plan_.iterations > 0) {
            buffers.grid->build(pool, self.compiled().room.capacity, buffers.bodies, plan_.reach);
            dispatch(list_);
            for (GLuint iteration = 0; iteration < plan_.iterations; ++iteration) {
                dispatch(measure_);
                dispatch(correct_);
            }
            dispatch(finish_);
        }
    }
}

} // namespace mote
