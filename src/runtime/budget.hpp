#pragma once

#include "runtime/loaded_effect.hpp"

namespace mote {

/// A game's limits for all of its effects. Zero is no limit.
struct Budget {
    std::uint64_t max_particles = 0;
    std::uint32_t max_instances = 0;
    float sleep_distance = 0;
    float sleep_unseen_seconds = 0;
};

/// Decides which instances play in the next update, by priority, then nearest first, and then
/// newest first. A looping instance that does not fit is put to sleep, and any other is killed.
/// `camera` is unset until the game has drawn a view. Returns how many instances it killed.
std::uint32_t apply_budget(std::span<LoadedEffect* const> effects, const Budget& budget,
                           const std::optional<glm::vec3>& camera);

} // namespace mote
