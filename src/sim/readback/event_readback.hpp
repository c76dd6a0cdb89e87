#pragma once

#include "gpu/readback_queue.hpp"
#include "sim/instance_table.hpp"

namespace mote {

struct StepBuffers;

/// One firing of an event module, in world space. Mirrors
/// shaders/passes/readback/trigger_events.comp.
struct alignas(16) TriggerEvent {
    glm::vec3 position;
    InstanceId instance;
    glm::vec3 up;
    std::uint32_t trigger;
    float speed;
    std::uint32_t firings; ///< How often the trigger fired in that instance and step.
};

/// Collects trigger events on the GPU, for the host to read later.
class EventReadback {
public:
    static constexpr std::size_t max_events = 4096;

    explicit EventReadback(gpu::Device& device);

    /// Call this after each step.
    void gather(const StepBuffers& buffers);
    /// Returns whether there may be events since the last request.
    [[nodiscard]] bool has_gathered() const { return most_gathered_ > 0; }
    void request(gpu::ReadbackQueue& queue,
                 std::function<void(std::span<const TriggerEvent>)> receive);

private:
    const gpu::Program& gather_;
    gpu::Buffer events_;
    std::size_t most_gathered_ = 0; ///< A bound on the number of events in the buffer.
};

} // namespace mote
