#pragma once

#include <cstdint>
#include <optional>

namespace mote {

// Every default in this file is part of the file format.

/// The quality level that a game plays its effects at.
enum class Quality { Low, Medium, High, Ultra };

/// How an emitter is cut back at lower quality levels, and at a distance.
struct EmitterScalability {
    Quality min_quality = Quality::Low;
    double spawn_scale_low = 1;
    double spawn_scale_medium = 1;
    double spawn_scale_high = 1;
    double spawn_scale_ultra = 1;
    double min_distance = 0;
    std::optional<double> max_distance;

    /// Returns the fraction of its particles that the emitter spawns at a level.
    [[nodiscard]] double spawn_scale(Quality level) const {
        return level < min_quality        ? 0
               : level == Quality::Low    ? spawn_scale_low
               : level == Quality::Medium ? spawn_scale_medium
               : level == Quality::High   ? spawn_scale_high
                                          : spawn_scale_ultra;
    }

    bool operator==(const EmitterScalability&) const = default;
};

/// How an effect's instances share a game's budget.
struct EffectScalability {
    std::optional<std::uint32_t> max_instances;
    double priority = 0;
    bool can_sleep = true;
    std::optional<std::uint32_t> particle_budget;

    bool operator==(const EffectScalability&) const = default;
};

} // namespace mote
