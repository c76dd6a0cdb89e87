#pragma once

#include "effect/effect.hpp"

#include <cstdint>
#include <map>
#include <string>

namespace mote {

/// How many times the capacity rule lets each parent particle collide.
inline constexpr double collision_allowance = 4;

/// The room that an emitter needs in one instance.
struct Room {
    std::uint32_t capacity = 0;      ///< The most live particles.
    std::uint32_t births_a_step = 0; ///< The most that one step can add.
};

/// Each emitter's room, by its id. A capacity that the file leaves out is the most particles that
/// can be born within one longest lifetime, so it depends on the file alone.
[[nodiscard]] std::map<std::string, Room> plan_room(const Effect& effect);

} // namespace mote
