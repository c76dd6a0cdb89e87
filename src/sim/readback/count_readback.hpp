#pragma once

#include "sim/simulation.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mote {

struct ParticleCounts {
    std::uint64_t alive = 0;
    std::uint64_t dropped = 0; ///< Spawns that exceeded the capacity, since the start.
    std::uint64_t capacity = 0;
    std::uint64_t invalid = 0; ///< Particles removed for holding a NaN or an infinity.
    std::uint64_t overflowed_queries =
        0; ///< Queries that found more neighbours than they could visit.
};

[[nodiscard]] inline ParticleCounts counts_of(const PoolSlice& slice, std::uint32_t capacity) {
    return {slice.alive, slice.dropped, capacity, slice.invalid, slice.overflowed_queries};
}

/// Reads back one instance's particle counts without waiting for the GPU, a frame or two late.
class CountReadback {
public:
    /// Collects the last request if it is ready, and then makes the next. Call this once a frame.
    void poll(const Simulation& simulation, InstanceId instance);

    /// Returns the counts by emitter id.
    [[nodiscard]] const std::map<std::string, ParticleCounts>& latest() const { return latest_; }

private:
    std::optional<gpu::ReadbackQueue> queue_;
    std::map<std::string, ParticleCounts> latest_;
};

} // namespace mote
