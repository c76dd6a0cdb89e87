#pragma once

#include "gpu/readback_queue.hpp"
#include "runtime/loaded_effect.hpp"

namespace mote {

/// An event that is reported to the game.
struct Event {
    std::uint64_t instance = 0;
    void* user = nullptr;
    std::string name; ///< Of the trigger, the state or the sound cue.
    std::optional<SoundCue> sound;
    EventRecord record{};
    bool finished = false;
};

/// Returns an event with the names that its record refers to.
[[nodiscard]] Event event_from(const EventRecord& record, const CompiledEffect& effect);

/// Reads statuses, events and lights back from the GPU without ever waiting for it. Each names its
/// instance by the game's handle, because the slot may be reused before it arrives.
class StatusReadback {
public:
    struct Receivers {
        std::function<void(std::uint64_t instance, const Status&)> status;
        std::function<void(Event)> event;
        std::function<void(std::uint64_t instance, std::vector<PointLight>)> point_lights;
    };

    StatusReadback(gpu::Device& device, Receivers receivers)
        : receivers_(std::move(receivers)), queue_(device) {}

    /// Requests the events and statuses of all effects. Only those in `changed` are measured on the
    /// GPU.
    void request_statuses(std::span<LoadedEffect* const> effects,
                          std::span<LoadedEffect* const> changed);
    /// Requests the lights of the effect's last draw.
    void request_point_lights(LoadedEffect& effect);
    /// Moves whatever is on its way.
    void translate(const glm::vec3& offset);

    void submit() { queue_.submit(); }
    /// Passes what has arrived to the receivers, oldest first.
    void poll() { queue_.poll(); }

private:
    void request_events(LoadedEffect& effect);
    void request_statuses(LoadedEffect& effect, bool has_changed);

    Receivers receivers_;
    gpu::ReadbackQueue queue_;
    glm::dvec3 offset_{0}; ///< How far the world has moved since the oldest request.
};

} // namespace mote
