#pragma once

#include "core/box.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace mote {

/// Inverts `ordered_bits` of shaders/lib/math/common.glsl. Zero, which no float maps to, is the
/// lowest.
[[nodiscard]] inline float from_ordered_bits(std::uint32_t key) {
    constexpr std::uint32_t top = 0x80000000U;
    return key == 0 ? -1e30F : std::bit_cast<float>((key & top) != 0 ? key & ~top : ~key);
}

/// A box that shaders have grown by atomic maxima.
struct OrderedBox {
    std::array<std::uint32_t, 3> max;
    std::array<std::uint32_t, 3> negated_min;

    [[nodiscard]] Box box() const {
        const auto point = [](const std::array<std::uint32_t, 3>& keys) {
            return glm::vec3{from_ordered_bits(keys[0]), from_ordered_bits(keys[1]),
                             from_ordered_bits(keys[2])};
        };
        const Box found{-point(negated_min), point(max)};
        return found.empty() ? Box{} : found;
    }
};

} // namespace mote
