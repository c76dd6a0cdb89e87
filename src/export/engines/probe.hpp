#pragma once

#include "export/baking/export_playback.hpp"
#include "export/engines/portable.hpp"
#include "sim/readback/inspection.hpp"

namespace mote {

/// Returns an effect that does not loop, of one emitter with no modules but these spawn modules.
[[nodiscard]] Effect isolated(const Effect& original, const Emitter& emitter,
                              std::vector<Module> spawn);
/// Returns the particles of the first emitter.
[[nodiscard]] std::vector<ParticleRecord> live_particles(const ExportPlayback& playback);

// Each of these simulates a batch of one emitter's particles, alone and at the top level, and
// measures them. Every shape and kind of value is therefore supported without a second
// implementation.

[[nodiscard]] SpawnDistribution measure_spawn_distribution(ExportJob& job, const Emitter& emitter);

struct Trajectory {
    Range lifetime; ///< Shorter than the initial lifetime if particles die early.
    Curve mean_speed;
    Box bounds;
    // The particles' mean displacement at the last sample before any had died, and that sample's
    // time.
    double seconds = 0;
    glm::dvec3 moved{0};
};

/// `modules` replace those of the emitter and the effect.
[[nodiscard]] Trajectory measure_trajectory(ExportJob& job, const Emitter& emitter,
                                            std::vector<Module> modules,
                                            const SpawnDistribution& launch);

} // namespace mote
