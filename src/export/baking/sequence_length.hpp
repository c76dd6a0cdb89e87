#pragma once

#include "effect/analysis/activity.hpp"

#include <algorithm>
#include <cmath>

namespace mote {

/// Returns how many frame intervals cover the length of a sequence. An unset length is one loop, or
/// all that is left of the effect.
template <class SequenceSettings>
[[nodiscard]] std::uint32_t intervals_in(const SequenceSettings& settings, const Effect& effect) {
    const double length = settings.length.value_or(
        loops_steadily(effect) ? effect.duration : preview_duration(effect) - settings.start);
    return static_cast<std::uint32_t>(std::clamp(std::round(length * settings.fps), 1.0, 1e7));
}

} // namespace mote
