#pragma once

#include "sim/gas/gas_fields.hpp"

#include <functional>

namespace mote {

/// Solves for the pressure that makes a gas's velocity free of divergence, by conjugate gradients
/// with a multigrid V-cycle as the preconditioner. Multigrid alone can diverge beside thin walls.
class PressureSolver {
public:
    /// Returns a pass with the gas's grid and its instances bound.
    using BeginPass = std::function<gpu::Pass(const gpu::Program&)>;

    explicit PressureSolver(gpu::Device& device);

    /// Reads the velocity in the first scratch buffer, and writes `solution` and `pressure`.
    void solve(const GasFields& fields, const BeginPass& begin, std::uint32_t residents,
               std::uint32_t iterations) const;

private:
    struct Run;

    const gpu::Program& divergence_;
    const gpu::Program& coarsen_;
    const gpu::Program& coarsen_rest_;
    const gpu::Program& relax_first_;
    const gpu::Program& relax_;
    const gpu::Program& restrict_;
    const gpu::Program& prolong_;
    const gpu::Program& cycle_rest_;
    const gpu::Program& dot_products_;
    const gpu::Program& step_lengths_;
    const gpu::Program& descend_;
};

} // namespace mote
