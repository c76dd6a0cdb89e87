#pragma once

#include <bit>
#include <cstdint>

namespace mote {

/// Returns std::bit_width, whose type differs between standard libraries.
[[nodiscard]] constexpr std::uint32_t bit_width(std::uint32_t value) {
    return static_cast<std::uint32_t>(32 - std::countl_zero(value));
}

} // namespace mote
