#pragma once

#include <array>
#include <cstdint>

namespace mote {

/// How a mesh is cut into pieces.
struct Fracturing {
    std::uint32_t cells = 1;
    std::uint32_t seed = 0;
    double crowding = 0;
    std::array<double, 3> impact{}; ///< From -1 to 1 across the mesh's bounds.

    /// A cell of a concave mesh can fall into several.
    [[nodiscard]] std::uint32_t most_pieces() const { return 2 * cells; }

    // clang-tidy 14 takes the comparison's hidden 0 for a pointer.
    // NOLINTNEXTLINE(modernize-use-nullptr)
    auto operator<=>(const Fracturing&) const = default;
};

} // namespace mote
