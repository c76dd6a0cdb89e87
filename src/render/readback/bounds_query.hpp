#pragma once

#include "core/box.hpp"
#include "gpu/readback_queue.hpp"
#include "render/view.hpp"
#include "sim/simulation.hpp"

#include <map>
#include <optional>

namespace mote {

/// Where one emitter's particles are, in the effect's space.
struct EmitterBounds {
    struct Sample {
        glm::vec3 position;
        glm::vec3 velocity;
    };

    Box centres; ///< Empty if nothing is alive.
    std::uint32_t on_screen = 0;
    /// The distance from the pointer to the nearest particle, in pixels.
    float from_pointer = 0;
    std::vector<Sample> samples;
};

/// An asynchronous query of where the particles of a simulation's only instance are.
class BoundsQuery {
public:
    using Results = std::map<std::string, EmitterBounds>; ///< By emitter id.

    /// `pointer` is in pixels from the centre of the viewport, with y upward.
    BoundsQuery(const Simulation& simulation, const View& view, glm::vec2 size,
                glm::vec2 pointer = {});

    BoundsQuery(const BoundsQuery&) = delete;
    BoundsQuery& operator=(const BoundsQuery&) = delete;

    [[nodiscard]] bool ready();
    /// This waits for the GPU unless the query is ready.
    [[nodiscard]] Results read();

private:
    gpu::Device& device_;
    gpu::ReadbackQueue queue_;
    Results results_;
};

} // namespace mote
