#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mote {

/// Turns display time, which is continuous, into whole steps. The state is kept at the first tick
/// that is not before the playhead, and the picture is drawn back from there.
struct Clock {
    double playhead = 0; ///< In steps.

    [[nodiscard]] std::uint64_t due_tick() const {
        // Frames that add up to a whole step, give or take rounding, must not begin the next.
        constexpr double rounding = 1e-6;
        return static_cast<std::uint64_t>(std::max(std::ceil(playhead - rounding), 0.0));
    }

    /// How many steps the playhead is behind that tick.
    [[nodiscard]] float lag() const {
        return static_cast<float>(std::max(static_cast<double>(due_tick()) - playhead, 0.0));
    }
};

} // namespace mote
