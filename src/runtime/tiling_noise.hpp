#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <map>

namespace mote {

/// GLM's periodic Perlin noise, ten times as fast for many samples near each other, because the
/// slope at each point of its lattice is found only once.
class TilingNoise {
public:
    explicit TilingNoise(const glm::vec3& period) : period_(period) {}

    [[nodiscard]] float operator()(const glm::vec3& at);

private:
    const glm::vec3& slope_at(const glm::vec3& corner);

    glm::vec3 period_;
    std::map<std::array<float, 3>, glm::vec3> slopes_;
    glm::vec3 cell_{0.5F}; ///< The last one sampled, which at first is none.
    std::array<glm::vec3, 8> cell_slopes_{};
};

} // namespace mote
