#pragma once

#include "render/view.hpp"
#include "sim/simulation.hpp"

#include <map>
#include <optional>

namespace mote {

struct Box {
    glm::dvec3 lowest{0};
    glm::dvec3 highest{0};

    [[nodiscard]] Box with(const Box& other) const;
};

/// Where one emitter's particles are, in the effect's space.
struct Whereabouts {
    struct Sample {
        glm::vec3 position;
        glm::vec3 velocity;
    };

    std::optional<Box> centres; ///< None if nothing is alive.
    std::uint32_t on_screen = 0;
    float from_pointer = 0; ///< How many pixels away the nearest is.
    std::vector<Sample> samples;
};

/// By emitter id, for a simulation of one instance. `pointer` is in pixels from the middle of the
/// picture, with y upward. This waits for the GPU.
[[nodiscard]] std::map<std::string, Whereabouts>
survey(const Simulation& simulation, const View& view, glm::vec2 size, glm::vec2 pointer = {});

} // namespace mote
