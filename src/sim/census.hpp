#pragma once

#include "gl/fence.hpp"
#include "sim/simulation.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mote {

struct Population {
    std::uint64_t alive = 0;
    std::uint64_t dropped = 0; ///< Births that did not fit, since the start.
    std::uint64_t capacity = 0;
    std::uint64_t invalid = 0; ///< Particles removed for holding a NaN or an infinity.
    std::uint64_t crowded = 0; ///< Searches that found more neighbours than they could take.
};

[[nodiscard]] inline Population population_of(const Slice& slice, std::uint32_t capacity) {
    return {slice.alive, slice.dropped, capacity, slice.invalid, slice.crowded};
}

/// Counts one instance's particles without ever waiting for the GPU, and so a frame or two late.
class Census {
public:
    /// Collects the last request if it is ready, and then makes the next. Call it once a frame.
    void poll(const Simulation& simulation, InstanceId instance);

    /// By emitter id.
    [[nodiscard]] const std::map<std::string, Population>& latest() const { return latest_; }

private:
    gl::Buffer staging_;
    std::optional<gl::Fence> fence_;
    std::vector<std::pair<std::string, std::uint32_t>> requested_; ///< Ids and capacities.
    std::map<std::string, Population> latest_;
};

} // namespace mote
