#pragma once

#include "compiler/compiled_effect.hpp"
#include "gl/buffer.hpp"
#include "sim/clock.hpp"

#include <glm/mat4x4.hpp>

#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace mote {

/// An instance's place in the table, and so in every pool.
enum class InstanceId : std::uint32_t {};

using Route = std::function<glm::mat4(double steps)>;

/// A host's firing of a trigger, in the world.
struct Call {
    std::string trigger;
    glm::vec3 position;
    glm::vec3 up;
};

/// One playing copy of an effect.
struct Instance {
    /// Without a seed, the first instance takes the effect's and each later one a different one.
    std::optional<std::uint32_t> seed;
    /// From the effect's space to the world's. Particles move in the effect's.
    glm::mat4 transform{1};
    /// If it moves: its transform after any number of steps.
    Route route;
    /// Its own values for the effect's named parameters.
    std::map<std::string, glm::dvec4> parameters;

    std::optional<glm::mat4> jump; ///< Where its next step begins, after a teleport.
    std::vector<Call> calls;       ///< For its next step.
    bool stopped = false;
    bool heard = true;          ///< Whether its firings go to the outbox.
    float share = 1;            ///< Of its particles that are drawn. At 0 it is culled.
    std::uint32_t revision = 0; ///< Goes up when something outside makes what is known of it stale.

    Clock clock;
    std::uint64_t tick = 0;   ///< Steps taken.
    std::uint32_t serial = 0; ///< How many instances were made before it.
    double origin = 0;        ///< The step at which its prewarm ends and its playing begins.

    [[nodiscard]] bool warming() const { return clock.playhead < origin; }
    [[nodiscard]] bool behind() const { return tick < clock.due_tick(); }
    [[nodiscard]] glm::mat4 transform_at(std::uint64_t step) const {
        return route ? route(static_cast<double>(step)) : jump.value_or(transform);
    }
};

/// The instances of one effect, with gaps where some were removed.
using InstanceTable = std::vector<std::optional<Instance>>;

/// Writes the table as shaders/lib/instance.glsl reads it, growing `buffer` to fit.
void upload(const InstanceTable& table, const CompiledEffect& effect, gl::Device& device,
            gl::Buffer& buffer);

} // namespace mote
