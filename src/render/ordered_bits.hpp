#pragma once

#include "core/box.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace mote {

/// Undoes `ordered_bits` of shaders/lib/math.glsl. Zero, which no float gives, is the lowest.
[[nodiscard]] inline float unordered(std::uint32_t key) {
    constexpr std::uint32_t top = 0x80000000U;
    return key == 0 ? -1e30F : std::bit_cast<float>((key & top) != 0 ? key & ~top : ~key);
}

/// A box that shaders have grown by atomic maxima.
struct OrderedBox {
    std::array<std::uint32_t, 3> most;
    std::array<std::uint32_t, 3> negated_least;

    [[nodiscard]] Box box() const {
        const auto point = [](const std::array<std::uint32_t, 3>& keys) {
            return glm::vec3{unordered(keys[0]), unordered(keys[1]), unordered(keys[2])};
        };
        const Box found{-point(negated_least), point(most)};
        return found.empty() ? Box{} : found;
    }
};

} // namespace mote
