#pragma once

#include "core/box.hpp"
#include "gl/fence.hpp"
#include "render/view.hpp"
#include "sim/simulation.hpp"

#include <map>
#include <optional>

namespace mote {

/// Where one emitter's particles are, in the effect's space.
struct Whereabouts {
    struct Sample {
        glm::vec3 position;
        glm::vec3 velocity;
    };

    Box centres; ///< Empty if nothing is alive.
    std::uint32_t on_screen = 0;
    float from_pointer = 0; ///< How many pixels away the nearest is.
    std::vector<Sample> samples;
};

/// One look at where the particles of a simulation's only instance are.
class Survey {
public:
    using Findings = std::map<std::string, Whereabouts>; ///< By emitter id.

    /// `pointer` is in pixels from the middle of the picture, with y upward.
    Survey(const Simulation& simulation, const View& view, glm::vec2 size, glm::vec2 pointer = {});

    [[nodiscard]] bool ready() const { return fence_->passed(); }
    /// Waits for the GPU unless it is ready.
    [[nodiscard]] Findings read() const;

private:
    gl::Buffer findings_;
    std::vector<std::string> emitters_;
    std::optional<gl::Fence> fence_;
};

} // namespace mote
