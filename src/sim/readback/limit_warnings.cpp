#include "sim/readback/limit_warnings.hpp"

#include <fmt/format.h>

namespace mote {

std::vector<Warning> limit_warnings(const std::string& emitter, const ParticleCounts& counts) {
    std::vector<Warning> warnings;
    if (counts.dropped > 0) {
        warnings.push_back({{emitter, "", "capacity"},
                            fmt::format("{} births did not fit its capacity of {}", counts.dropped,
                                        counts.capacity),
                            "Raise its capacity"});
    }
    if (counts.invalid > 0) {
        warnings.push_back(
            {{emitter, "", "modules"},
             fmt::format("{} particles became NaN or infinite, and were removed", counts.invalid),
             "Look for a division by zero, or the root or logarithm of a negative number"});
    }
    if (counts.overflowed_queries > 0) {
        warnings.push_back(
            {{emitter, "", "modules"},
             fmt::format("{} searches for neighbours found too many, and took only some",
                         counts.overflowed_queries),
             "Lower its radius, spacing or largest size, or spread the particles out"});
    }
    return warnings;
}

} // namespace mote
