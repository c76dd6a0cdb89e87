#pragma once

#include "export/baking/export_playback.hpp"

namespace mote {

/// Evenly spaced points, each at the centre of its own cell.
struct Lattice {
    glm::ivec3 size;
    glm::mat4 index_to_effect;
};

/// Reads back one gas of an export's playback, a slice along Z at a time, with X fastest.
class GasSampler {
public:
    GasSampler(const Simulation& simulation, const RunningEmitter& emitter, std::string file_stem);

    /// The prefix of this gas's files.
    std::string stem;

    [[nodiscard]] const std::string& name() const { return emitter_.compiled().name; }
    [[nodiscard]] const GasGrid& grid() const { return emitter_.gas()->fields().grid; }
    /// Returns a lattice that fills the grid.
    [[nodiscard]] Lattice lattice_of(glm::ivec3 size) const;

    /// Returns the smoke, the fuel and the temperature above the air's, as they are drawn.
    [[nodiscard]] std::vector<glm::vec3> contents(const Lattice& lattice, int slice) const;
    /// Returns the mean velocity in each cell, in metres per second along the effect's axes.
    [[nodiscard]] std::vector<glm::vec3> velocities(const Lattice& lattice, int slice) const;

private:
    [[nodiscard]] std::vector<glm::vec3> read(const gpu::Program& program, const Lattice& lattice,
                                              int slice) const;

    const Simulation& simulation_;
    const RunningEmitter& emitter_;
    float edge_fade_ = 0;
    gpu::SharedProgram contents_;
    gpu::SharedProgram velocities_;
};

/// Returns the job's effect at its bake resolution. Throws if it has no gas.
[[nodiscard]] Effect effect_with_gas(const ExportJob& job);
/// Returns a sampler for each gas, and adds a warning for each renderer of anything else.
[[nodiscard]] std::vector<GasSampler> gas_samplers(ExportJob& job, const Simulation& simulation);

} // namespace mote
