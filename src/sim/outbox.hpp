#pragma once

#include "gl/buffer.hpp"
#include "sim/instance_table.hpp"

namespace mote {

struct StepBuffers;

/// One firing of an event module, in the world. Mirrors shaders/passes/sim/post.comp.
struct alignas(16) Letter {
    glm::vec3 position;
    InstanceId instance;
    glm::vec3 up;
    std::uint32_t trigger;
    float speed;
    std::uint32_t firings; ///< How many that trigger had in that instance and step.
};

/// Gathers firings on the GPU, for a host to read when that is done.
class Outbox {
public:
    static constexpr std::size_t most_letters = 4096;

    explicit Outbox(gl::Device& device);

    /// Call after each step.
    void gather(const StepBuffers& buffers, std::size_t instances) const;
    /// Moves what has been gathered to a buffer for `read`.
    void hand_over(gl::Buffer& parcel) const;
    [[nodiscard]] static std::vector<Letter> read(const gl::Buffer& parcel);

private:
    const gl::Program& post_;
    gl::Buffer letters_;
};

} // namespace mote
