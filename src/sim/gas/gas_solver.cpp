#include "sim/gas/gas_solver.hpp"

#include "sim/running_emitter.hpp"

#include <cmath>

namespace mote {

GasSolver::GasSolver(gpu::Device& device, const CompiledEmitter& compiled,
                     std::shared_ptr<const GasFields> fields)
    : plan_(*compiled.gas), fields_(std::move(fields)), pressure_(device),
      react_(device.shared_program(assemble({"gas/react.comp"}, compiled.generated_code))),
      accelerate_(
          device.shared_program(assemble({"gas/accelerate.comp"}, compiled.generated_code))),
      reset_(gas_program(device, {"gas/reset.comp"})),
      curl_(gas_program(device, {"gas/curl.comp"})),
      project_(gas_program(device, {"gas/project.comp"})),
      advect_velocity_(gas_program(device, {"gas/advect_velocity.comp"})),
      advect_contents_(gas_program(device, {"gas/advect_contents.comp"})),
      advect_detail_(fields_->grid.has_detail ? &gas_program(device, {"gas/advect_detail.comp"})
                                              : nullptr),
      status_(gas_program(device, {"gas/status.comp"})) {}

gpu::Pass& GasSolver::bind_grid(gpu::Pass& pass) const {
    using Boundary = keys::gas::Boundary;
    const GasGrid& grid = fields_->grid;
    const Boundary boundary = plan_.module.get(keys::gas::boundary);
    const bool sides = boundary == Boundary::Open || boundary == Boundary::Floor;
    const bool ends = sides && !grid.is_sheet();
    const double half_life = plan_.module.number(keys::gas::detail_life) * plan_.step_rate / 2;
    return pass.set("gas_grid", glm::vec4{grid.cells, grid.cell_width})
        .set("gas_to_effect", grid.cell_to_effect)
        .set("gas_open_low", glm::vec3{sides, boundary == Boundary::Open, ends})
        .set("gas_open_high", glm::vec3{sides, boundary != Boundary::Closed, ends})
        .set("step_seconds", static_cast<float>(1 / plan_.step_rate))
        .set("is_local_space", plan_.is_local_space ? 1U : 0U)
        .set("detail_steps", 2 * static_cast<std::uint32_t>(std::ceil(half_life)));
}

gpu::Pass& GasSolver::bind_for_reading(gpu::Pass& pass) const {
    const Module& gas = plan_.module;
    return bind_grid(pass)
        .set("detail_noise", glm::vec2{fields_->grid.has_detail ? gas.number(keys::gas::detail) : 0,
                                       gas.number(keys::gas::detail_size)})
        .reads("gas_velocity", fields_->velocity)
        .reads("gas_contents", fields_->contents)
        .reads("gas_detail", fields_->detail)
        .reads("gas_awake_ticks", fields_->awake_ticks);
}

gpu::Pass GasSolver::begin(const gpu::Program& program, const StepBuffers& buffers) const {
    gpu::Pass pass{program};
    bind_grid(buffers.instances.bind(pass)).reads("gas_awake_ticks", fields_->awake_ticks);
    return pass;
}

void GasSolver::begin_step(const StepBuffers& buffers) const {
    gpu::Pass pass{reset_};
    bind_grid(buffers.instances.bind(pass))
        .writes("gas_awake_ticks", fields_->awake_ticks)
        .writes("gas_velocity", fields_->velocity)
        .writes("gas_contents", fields_->contents)
        .writes("gas_pressure", fields_->pressure)
        .writes("gas_detail", fields_->detail)
        .set("has_detail", fields_->grid.has_detail ? 1U : 0U);
    GasFields::dispatch(pass, fields_->grid.faces(), buffers.instances.resident_count());
}

void GasSolver::step(const RunningEmitter& owner, const StepBuffers& buffers) const {
    const GasGrid& grid = fields_->grid;
    apply_forces(owner, buffers);
    project(buffers);
    advect(advect_velocity_, fields_->velocity, grid.faces(), buffers);
    advect(advect_contents_, fields_->contents, grid.cells, buffers);
    if (advect_detail_ != nullptr) {
        advect(*advect_detail_, fields_->detail, grid.cells, buffers);
    }
}

void GasSolver::apply_forces(const RunningEmitter& owner, const StepBuffers& buffers) const {
    const GasFields& fields = *fields_;
    const std::uint32_t residents = buffers.instances.resident_count();
    const gpu::Buffer& curls = fields.scratch[1];
    const gpu::Buffer& impulses = fields.advecting;

    GasFields::dispatch(
        begin(curl_, buffers).reads("gas_velocity", fields.velocity).writes("curls", curls),
        fields.grid.cells, residents);

    gpu::Pass react{*react_};
    bind_grid(owner.bind_for_reading(react, buffers))
        .reads("gas_velocity", fields.velocity)
        .reads("curls", curls)
        .writes("gas_awake_ticks", fields.awake_ticks)
        .writes("gas_sums", fields.sums)
        .writes("gas_contents", fields.contents)
        .writes("impulses", impulses);
    GasFields::dispatch(react, fields.grid.cells, residents);

    gpu::Pass accelerate{*accelerate_};
    bind_for_reading(owner.bind_for_reading(accelerate, buffers))
        .reads("impulses", impulses)
        .writes("unprojected", fields.scratch[0]);
    GasFields::dispatch(accelerate, fields.grid.faces(), residents);
}

void GasSolver::project(const StepBuffers& buffers) const {
    const GasFields& fields = *fields_;
    const std::uint32_t residents = buffers.instances.resident_count();
    pressure_.solve(
        fields, [&](const gpu::Program& program) { return begin(program, buffers); }, residents,
        static_cast<std::uint32_t>(plan_.module.number(keys::gas::pressure_iterations)));
    GasFields::dispatch(begin(project_, buffers)
                            .reads("unprojected", fields.scratch[0])
                            .reads("solution", fields.solution)
                            .reads("gas_pressure", fields.pressure)
                            .writes("advecting", fields.advecting)
                            .writes("gas_velocity", fields.velocity),
                        fields.grid.faces(), residents);
}

/// The last sweep writes the field's own buffer, in which paused instances keep theirs.
void GasSolver::advect(const gpu::Program& program, const gpu::Buffer& field, glm::ivec3 size,
                       const StepBuffers& buffers) const {
    const std::uint32_t sweeps = fields_->grid.is_sheet() ? 2 : 3;
    for (std::uint32_t sweep = 0; sweep < sweeps; ++sweep) {
        GasFields::dispatch(
            begin(program, buffers)
                .reads("advecting", fields_->advecting)
                .reads("before", sweep == 0 ? field : fields_->scratch.at(sweep - 1))
                .writes("after", sweep + 1 == sweeps ? field : fields_->scratch.at(sweep))
                .set("sweep", sweep),
            size, buffers.instances.resident_count());
    }
}

void GasSolver::add_status(const StepBuffers& buffers, const gpu::Buffer& statuses) const {
    begin(status_, buffers).accumulates("Statuses", statuses).dispatch(1);
}

} // namespace mote
