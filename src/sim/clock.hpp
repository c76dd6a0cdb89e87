#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mote {

/// Converts continuous display time to whole steps. The simulation is kept at the first tick that
/// is not before the playhead, and rendering extrapolates back from there.
struct Clock {
    double playhead = 0; ///< In steps.

    [[nodiscard]] std::uint64_t due_tick() const {
        // Frames that add up to a whole step, apart from rounding, must not start the next step.
        constexpr double rounding = 1e-6;
        return static_cast<std::uint64_t>(std::max(std::ceil(playhead - rounding), 0.0));
    }

    /// Returns how many steps the playhead is behind `due_tick`.
    [[nodiscard]] float lag() const {
        return static_cast<float>(std::max(static_cast<double>(due_tick()) - playhead, 0.0));
    }
};

} // namespace mote
