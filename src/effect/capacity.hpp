#pragma once

#include "effect/effect.hpp"

#include <cstdint>
#include <map>
#include <string>

namespace mote {

/// How many times the capacity rule lets a particle bounce, by how lively its colliders are.
inline constexpr Range collision_allowance{4, 32};
/// How many firings it allows a trigger beyond those that it can foresee, or one that only a game
/// fires.
inline constexpr double trigger_allowance = 16;
inline constexpr double game_trigger_allowance = 64;
/// In m/s: how fast it takes an emitter to move by an expression, or beyond its parent's launch.
inline constexpr double speed_allowance = 50;
/// The capacity of an emitter whose births or lifetime have no bound.
inline constexpr std::uint32_t unbounded_capacity = 1U << 18U;

/// The room that an emitter needs in one instance.
struct Room {
    std::uint32_t capacity = 0;      ///< The most live particles.
    std::uint32_t births_a_step = 0; ///< The most that one step can add.
    double largest_size = 0;
    double wanted = 0; ///< What the capacity would be without any limit.
};

/// Each emitter's room, by its id. A capacity that the file leaves out is the most particles that
/// can be born within one longest lifetime, so it depends on the file alone.
[[nodiscard]] std::map<std::string, Room> plan_room(const Effect& effect);

} // namespace mote
