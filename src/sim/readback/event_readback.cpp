#include "sim/readback/event_readback.hpp"

#include "sim/running_emitter.hpp"

#include <algorithm>
#include <utility>

namespace mote {
namespace {

// The first texel holds the count.
constexpr std::size_t texels_per_event = sizeof(TriggerEvent) / sizeof(glm::uvec4);

} // namespace

EventReadback::EventReadback(gpu::Device& device)
    : gather_(device.program(assemble({"readback/trigger_events.comp"}))) {}

void EventReadback::gather(const StepBuffers& buffers) {
    // Most effects fire no events, and should not hold this buffer.
    if (events_.count() == 0) {
        events_ = {gather_.device(), gpu::Texel::Uvec4, 1 + max_events * texels_per_event};
    }
    gpu::Pass pass{gather_};
    buffers.instances.bind(buffers.triggers->bind_for_reading(pass))
        .writes("EventReadback", events_)
        .dispatch(1);
    most_gathered_ +=
        buffers.instances.resident_count() * buffers.triggers->count() * max_events_per_step;
}

void EventReadback::request(gpu::ReadbackQueue& queue,
                            std::function<void(std::span<const TriggerEvent>)> receive) {
    const std::size_t count = std::min(std::exchange(most_gathered_, 0), max_events);
    queue.request<glm::uvec4>(
        events_, 0, 1 + count * texels_per_event,
        [receive = std::move(receive)](const std::vector<glm::uvec4>& texels) {
            // A lost device may leave any number here.
            std::vector<TriggerEvent> events(
                std::min<std::size_t>(texels.front().x, texels.size() / texels_per_event));
            std::ranges::copy(
                std::as_bytes(std::span{texels}.subspan(1, events.size() * texels_per_event)),
                std::as_writable_bytes(std::span{events}).begin());
            receive(events);
        });
    events_.write(std::vector{0U});
}

} // namespace mote
