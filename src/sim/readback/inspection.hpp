#pragma once

#include "sim/simulation.hpp"

#include <functional>
#include <span>

namespace mote {

// These functions wait for the GPU. They are for commands and tests, never for a frame.

/// A live particle at its instance's tick, in the effect's space.
/// Mirrors shaders/passes/readback/inspect.comp.
struct alignas(16) ParticleRecord {
    glm::vec3 position;
    float age;
    glm::vec3 velocity;
    std::uint32_t birth;
    glm::vec4 color;
    float size;
    float lifetime;
    float mass;
    float angle;
    glm::vec4 orientation; ///< A quaternion, with its real part in w.

    bool operator==(const ParticleRecord&) const = default;
};

[[nodiscard]] PoolSlice read_slice(const Simulation& simulation, const RunningEmitter& emitter,
                                   InstanceId instance);

/// Passes an emitter's live particles to `take` in spawn order, one batch at a time.
void read_particles(const Simulation& simulation, const RunningEmitter& emitter,
                    InstanceId instance,
                    const std::function<void(std::span<const ParticleRecord>)>& take);

/// The same in the world's space, which differs where a preview track has moved the effect.
void read_world_particles(const Simulation& simulation, const RunningEmitter& emitter,
                          InstanceId instance,
                          const std::function<void(std::span<const ParticleRecord>)>& take);

} // namespace mote
