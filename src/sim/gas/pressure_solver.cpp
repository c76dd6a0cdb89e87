#include "sim/gas/pressure_solver.hpp"

#include "compiler/constants.hpp"

namespace mote {

/// One solve, for all resident instances.
struct PressureSolver::Run {
    const PressureSolver& programs;
    const GasFields& fields;
    const BeginPass& begin;
    std::uint32_t residents;
    std::vector<glm::ivec3> levels = multigrid_levels(fields.grid.cells);

    /// From this size down, one work group is quicker than a dispatch for each operation.
    [[nodiscard]] bool is_small(std::size_t level) const { return volume_of(levels[level]) <= 512; }

    [[nodiscard]] gpu::Pass pass_on(std::size_t level, const gpu::Program& program) const {
        std::uint64_t first = 0;
        for (std::size_t above = 0; above < level; ++above) {
            first += volume_of(levels[above]);
        }
        gpu::Pass pass = begin(program);
        pass.writes("stencils", fields.scratch[1])
            .writes("residuals", fields.residuals)
            .writes("corrections", fields.corrections)
            .writes("solution", fields.solution)
            .writes("dot_products", fields.dot_products)
            .set("level_scale", 1U << level)
            .set("level_first", static_cast<std::uint32_t>(first))
            .set("level_count", static_cast<std::uint32_t>(levels.size() - level))
            .set("pyramid_texels", fields.pyramid_texels)
            .set("partial_sums", fields.partial_sums);
        return pass;
    }

    void for_each_parent(std::size_t level, const gpu::Program& program) const {
        gpu::Pass pass = pass_on(level, program);
        GasFields::dispatch(pass, levels[level + 1], residents);
    }

    void for_each_of_color(std::size_t level, const gpu::Program& program, int sweep) const {
        const glm::ivec3 size = levels[level];
        GasFields::dispatch(
            pass_on(level, program).set("color", static_cast<std::uint32_t>(sweep % 2)),
            {(size.x + 1) / 2, size.y, size.z}, residents);
    }

    void set_up() const {
        GasFields::dispatch(pass_on(0, programs.divergence_)
                                .reads("unprojected", fields.scratch[0])
                                .reads("gas_contents", fields.contents)
                                .reads("gas_pressure", fields.pressure),
                            levels[0], residents);
        std::size_t level = 0;
        for (; !is_small(level); ++level) {
            for_each_parent(level, programs.coarsen_);
        }
        pass_on(level, programs.coarsen_rest_).dispatch(residents);
    }

    /// The sweeps on the way up mirror those on the way down, as a preconditioner's must.
    void v_cycle(std::size_t level) const {
        if (is_small(level)) {
            pass_on(level, programs.cycle_rest_).dispatch(residents);
            return;
        }
        for (int sweep = 0; sweep < multigrid_sweeps; ++sweep) {
            for_each_of_color(level, sweep == 0 ? programs.relax_first_ : programs.relax_, sweep);
        }
        for_each_parent(level, programs.restrict_);
        v_cycle(level + 1);
        for_each_of_color(level, programs.prolong_, 0);
        for (int sweep = multigrid_sweeps - 1; sweep >= 0; --sweep) {
            for_each_of_color(level, programs.relax_, sweep);
        }
    }

    void iterate(std::uint32_t iteration, bool is_last) const {
        v_cycle(0);
        pass_on(0, programs.dot_products_).dispatch(fields.partial_sums / group_size, residents);
        pass_on(0, programs.step_lengths_).set("iteration", iteration).dispatch(residents);
        GasFields::dispatch(pass_on(0, programs.descend_)
                                .writes("directions", fields.directions)
                                .writes("gas_pressure", fields.pressure)
                                .set("iteration", iteration)
                                .set("is_last", is_last ? 1U : 0U),
                            levels[0], residents);
    }
};

PressureSolver::PressureSolver(gpu::Device& device)
    : divergence_(gas_program(device, {"gas/divergence.comp"})),
      coarsen_(gas_program(device, {"gas/multigrid.comp"}, "COARSENS")),
      coarsen_rest_(gas_program(device, {"gas/coarse_levels.comp"}, "COARSENS")),
      relax_first_(gas_program(device, {"gas/multigrid.comp"}, "RELAXES_FIRST")),
      relax_(gas_program(device, {"gas/multigrid.comp"}, "RELAXES")),
      restrict_(gas_program(device, {"gas/multigrid.comp"}, "RESTRICTS")),
      prolong_(gas_program(device, {"gas/multigrid.comp"}, "PROLONGS")),
      cycle_rest_(gas_program(device, {"gas/coarse_levels.comp"})),
      dot_products_(gas_program(device, {"gas/dot_products.comp"})),
      step_lengths_(gas_program(device, {"gas/step_lengths.comp"})),
      descend_(gas_program(device, {"gas/descend.comp"})) {}

void PressureSolver::solve(const GasFields& fields, const BeginPass& begin, std::uint32_t residents,
                           std::uint32_t iterations) const {
    const Run run{*this, fields, begin, residents};
    run.set_up();
    for (std::uint32_t iteration = 0; iteration < iterations; ++iteration) {
        run.iterate(iteration, iteration + 1 == iterations);
    }
}

} // namespace mote
