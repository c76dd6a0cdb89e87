#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <unordered_map>

namespace mote {

/// GLM's periodic Perlin noise, optimized for samples that run along X. The gradient at each
/// lattice point is computed once, and within a cell the noise along a row is a blend of two lines.
class TilingNoise {
public:
    explicit TilingNoise(const glm::vec3& period) : period_(period) {}

    [[nodiscard]] float operator()(const glm::vec3& at);

private:
    const glm::vec3& gradient_at(const glm::vec3& corner);
    /// Returns the noise and its slope along the row, where the row crosses an integer X.
    glm::vec2 line_at(const glm::vec3& crossing);

    glm::vec3 period_;
    std::unordered_map<std::int64_t, glm::vec3> gradients_;
    /// The crossing before the last sample. The initial value matches none.
    glm::vec3 crossing_{0.5F};
    std::array<glm::vec2, 2> lines_{}; ///< The lines at that crossing and at the next.
};

} // namespace mote
