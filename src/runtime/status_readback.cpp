#include "runtime/status_readback.hpp"

#include "render/readback/status.hpp"

#include <algorithm>

namespace mote {
namespace {

struct StatusRequest {
    std::uint64_t handle;
    Status status;
    std::optional<std::size_t>
        record; ///< Unset for an instance that is known to have no particles.
};

Status unmeasured_status(const HostInstance& host_instance, const Instance& instance,
                         const CompiledEffect& effect) {
    return {.revision = instance.revision,
            .playhead = instance.clock.playhead,
            .transform = instance.drawn_transform(),
            .may_spawn = instance.may_spawn(effect),
            .spawning_finished = !instance.is_scheduled(effect) && instance.host_triggers.empty(),
            .dropped =
                host_instance.status && !instance.needs_reset ? host_instance.status->dropped : 0};
}

void add_measurements(Status& status, const StatusWords& words) {
    status.bounds = words.bounds.box();
    status.fastest = std::max(from_ordered_bits(words.fastest), 0.0F);
    status.alive = words.alive;
    status.dropped = words.dropped;
    status.pending = words.pending > 0;
    status.state = words.state > 0 ? std::optional{words.state - 1} : std::nullopt;
}

std::map<InstanceId, Event> events_by_slot(LoadedEffect& effect) {
    std::map<InstanceId, Event> owners;
    for (const auto& [handle, host_instance] : effect.instances()) {
        owners[host_instance.id] = {handle, host_instance.user};
    }
    return owners;
}

} // namespace

Event event_from(const EventRecord& record, const CompiledEffect& effect) {
    Event event{.record = record};
    if (record.kind == EventRecord::Kind::Trigger) {
        event.name = effect.triggers.at(record.index);
    } else if (record.kind == EventRecord::Kind::Sound) {
        event.sound = effect.sounds.at(record.index);
        event.name = event.sound->name;
    } else if (record.index < effect.states.size()) {
        event.name = effect.states[record.index].name;
    }
    return event;
}

void StatusReadback::request_events(LoadedEffect& effect) {
    Simulation& simulation = effect.simulation();
    if (!simulation.event_readback().has_gathered()) {
        return;
    }
    simulation.event_readback().request(
        queue_, [this, owners = events_by_slot(effect),
                 compiled = simulation.shared_effect()](std::span<const EventRecord> events) {
            for (const EventRecord& record : events) {
                Event event = event_from(record, *compiled);
                event.instance = owners.at(record.instance).instance;
                event.user = owners.at(record.instance).user;
                event.record.position += offset_;
                receivers_.event(std::move(event));
            }
        });
}

void StatusReadback::request_statuses(std::span<LoadedEffect* const> effects,
                                      std::span<LoadedEffect* const> changed) {
    for (LoadedEffect* effect : effects) {
        request_events(*effect);
    }
    for (LoadedEffect* effect : effects) {
        request_statuses(*effect, std::ranges::count(changed, effect) > 0);
    }
}

void StatusReadback::request_statuses(LoadedEffect& effect, bool has_changed) {
    std::vector<StatusRequest> requests;
    std::size_t records = 0;
    for (const auto& [handle, host_instance] : effect.instances()) {
        const Instance& instance = effect.state_of(host_instance);
        const Status status =
            unmeasured_status(host_instance, instance, effect.simulation().effect());
        if (!instance.may_have_particles()) {
            requests.push_back({handle, status, {}});
        } else if (has_changed && !instance.measured) {
            requests.push_back({handle, status, static_cast<std::size_t>(host_instance.id)});
            records = std::max(records, *requests.back().record + 1);
        }
    }

    auto receive = [this, requests](const std::vector<StatusWords>& words) mutable {
        for (auto& [handle, status, record] : requests) {
            if (record) {
                add_measurements(status, words.at(*record));
            }
            status.translate(offset_);
            receivers_.status(handle, status);
        }
    };
    if (records > 0) {
        queue_.request<StatusWords>(effect.measure_statuses(), 0, records, std::move(receive));
    } else if (!requests.empty()) {
        // These still wait for the fence, so that an instance finishes only after its other events.
        queue_.then([receive = std::move(receive)]() mutable { receive({}); });
    }
}

void StatusReadback::request_point_lights(LoadedEffect& effect) {
    const std::map<InstanceId, Event> owners = events_by_slot(effect);
    std::vector<std::uint64_t> handles;
    for (const InstanceView& instance : effect.renderer().ranked_instances()) {
        handles.push_back(owners.at(instance.id).instance);
    }
    effect.renderer().lighting().request_point_lights(
        queue_, handles.size(),
        [this, handles](std::size_t rank, std::span<const PointLight> lights) {
            std::vector<PointLight> moved(lights.begin(), lights.end());
            for (PointLight& light : moved) {
                light.position += offset_;
            }
            receivers_.point_lights(handles[rank], std::move(moved));
        });
}

void StatusReadback::translate(const glm::vec3& offset) {
    offset_ += offset;
    queue_.then([this, offset] { offset_ -= offset; });
}

} // namespace mote
