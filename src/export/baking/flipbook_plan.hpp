#pragma once

#include "effect/model/effect.hpp"

namespace mote {

/// How an effect is played for a flipbook.
struct FlipbookPlan {
    FlipbookPlan(Effect exported, const FlipbookExport& settings);

    Effect effect;
    std::vector<double> time_offsets{0}; ///< Each plays a copy of the effect, that far ahead.
    double start = 0;
    double length = 0;
    bool seamless = false;
    bool is_one_shot = false;
    /// The last fraction of a loop, which fades into what came before its first frame.
    double overlap = 0;
};

} // namespace mote
