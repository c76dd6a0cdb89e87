#pragma once

#include "effect/model/parameter.hpp"

#include <glm/vec3.hpp>

#include <algorithm>
#include <optional>

namespace mote {

/// Something that a game would do to the effect, which every preview and bake does in its place.
struct TrackEvent {
    enum class Type { Trigger, State, Parameter, Move, Stop };

    double time = 0; ///< In seconds from the end of the prewarm.
    Type type = Type::Trigger;
    std::optional<std::string> trigger;
    std::optional<std::string> state;
    std::optional<std::string> parameter;
    glm::dvec3 position{0};
    glm::dvec3 rotation{0};
    double duration = 0; ///< How long a move or a change of parameter takes.
    ValueType value_type = ValueType::Number;
    glm::dvec4 value{0};

    bool operator==(const TrackEvent&) const = default;
};

using PreviewTrack = std::vector<TrackEvent>;

/// Returns the events in order of time. Those at one time keep their order.
[[nodiscard]] inline PreviewTrack in_time_order(PreviewTrack track) {
    std::ranges::stable_sort(track, {}, &TrackEvent::time);
    return track;
}

} // namespace mote
