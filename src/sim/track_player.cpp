#include "sim/track_player.hpp"

#include "core/rotation.hpp"

namespace mote {

void TrackPlayer::Ramps::add(double begins, double steps, const glm::dvec4& to) {
    changes.push_back({begins, steps, at(begins), to});
}

glm::dvec4 TrackPlayer::Ramps::at(double step) const {
    const auto later = std::ranges::upper_bound(changes, step, {}, &Ramp::begins);
    if (later == changes.begin()) {
        return initial;
    }
    const Ramp& ramp = *(later - 1);
    return step < ramp.begins + ramp.steps
               ? glm::mix(ramp.from, ramp.to, (step - ramp.begins) / ramp.steps)
               : ramp.to;
}

TrackPlayer::TrackPlayer(const Effect& effect, double origin, TransformPath carrier)
    : carrier_(std::move(carrier)) {
    for (const TrackEvent& event : in_time_order(effect.preview_track)) {
        const double tick = origin + std::round(event.time * effect.step_rate);
        const double steps = std::round(event.duration * effect.step_rate);
        // A value that is set at the very start holds through the prewarm too.
        const double begins = tick == origin && steps == 0 ? -1 : tick;
        if (const auto named = effect.parameters.find(event.parameter.value_or(""));
            named != effect.parameters.end()) {
            parameters_.try_emplace(named->first, Ramps{named->second.value})
                .first->second.add(begins, steps, event.value);
        } else if (event.type == TrackEvent::Type::Move) {
            position_.add(begins, steps, {event.position, 0});
            rotation_.add(begins, steps, {event.rotation, 0});
        }
        if (event.type != TrackEvent::Type::State || find_state(effect, event.state)) {
            events_.emplace(static_cast<std::uint64_t>(tick), event);
        }
    }
}

glm::mat4 TrackPlayer::moved_at(double steps, double carried_steps) const {
    glm::dmat4 moved{rotation_matrix(rotation_.at(steps))};
    moved[3] = {glm::dvec3{position_.at(steps)}, 1};
    return carrier_ ? carrier_(carried_steps) * glm::mat4{moved} : glm::mat4{moved};
}

glm::mat4 TrackPlayer::transform_at(double steps) const {
    return moved_at(std::nextafter(steps, -1.0), steps);
}

void TrackPlayer::set_parameters(Instance& instance) const {
    instance.parameters.clear();
    for (const auto& [name, ramps] : parameters_) {
        instance.parameters[name] = ramps.at(static_cast<double>(instance.tick));
    }
}

void TrackPlayer::fire_events(Instance& instance) const {
    const auto tick = static_cast<double>(instance.tick);
    for (auto [entry, end] = events_.equal_range(instance.tick); entry != end; ++entry) {
        const TrackEvent& event = entry->second;
        const glm::mat4 transform = moved_at(tick, tick);
        if (event.trigger) {
            instance.fire({*event.trigger, transform * glm::vec4{event.position, 1},
                           transform * glm::vec4{rotation_matrix(event.rotation)[1], 0}});
        } else if (event.state) {
            instance.request_state(*event.state);
        } else if (event.type == TrackEvent::Type::Stop) {
            instance.stopped = true;
        } else if (event.type == TrackEvent::Type::Move && transform != instance.transform) {
            instance.teleport_target = transform;
        }
    }
}

} // namespace mote
