#include "sim/mishaps.hpp"

#include <fmt/core.h>

namespace mote {

std::vector<Doubt> mishaps_of(const std::string& emitter, const Population& population) {
    std::vector<Doubt> mishaps;
    if (population.dropped > 0) {
        mishaps.push_back({{emitter, "", "capacity"},
                           fmt::format("{} births did not fit its capacity of {}",
                                       population.dropped, population.capacity),
                           "Raise its capacity"});
    }
    if (population.invalid > 0) {
        mishaps.push_back(
            {{emitter, "", "modules"},
             fmt::format("{} particles became NaN or infinite, and were removed",
                         population.invalid),
             "Look for a division by zero, or the root or logarithm of a negative number"});
    }
    if (population.crowded > 0) {
        mishaps.push_back(
            {{emitter, "", "modules"},
             fmt::format("{} searches for neighbours found too many, and took only some",
                         population.crowded),
             "Lower its radius, spacing or largest size, or spread the particles out"});
    }
    return mishaps;
}

} // namespace mote
