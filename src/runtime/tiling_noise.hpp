#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <unordered_map>

namespace mote {

/// GLM's periodic Perlin noise, made quick for samples that run along X: the slope at each point of
/// its lattice is found once, and within a cell the noise along a row is a blend of two lines.
class TilingNoise {
public:
    explicit TilingNoise(const glm::vec3& period) : period_(period) {}

    [[nodiscard]] float operator()(const glm::vec3& at);

private:
    const glm::vec3& slope_at(const glm::vec3& corner);
    /// Where a row crosses a whole X: the noise there, and its slope along the row.
    glm::vec2 line_at(const glm::vec3& crossing);

    glm::vec3 period_;
    std::unordered_map<std::int64_t, glm::vec3> slopes_;
    glm::vec3 crossing_{0.5F};         ///< The one before the last sample. At first there is none.
    std::array<glm::vec2, 2> lines_{}; ///< There, and at the next.
};

} // namespace mote
