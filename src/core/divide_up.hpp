#pragma once

#include <concepts>
#include <type_traits>

namespace mote {

/// Returns how many groups of `size` it takes to hold `count` items.
template <std::unsigned_integral Count>
[[nodiscard]] constexpr Count divide_up(Count count, std::type_identity_t<Count> size) {
    return (count + size - 1) / size;
}

} // namespace mote
