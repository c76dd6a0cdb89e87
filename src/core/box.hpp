#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <limits>

namespace mote {

/// An axis-aligned bounding box, which is empty by default.
struct Box {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    void include(const glm::vec3& point) { include(Box{point, point}); }
    void include(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    [[nodiscard]] bool empty() const { return !(min.x <= max.x); }
    [[nodiscard]] glm::vec3 size() const { return max - min; }
    [[nodiscard]] glm::vec3 centre() const { return (min + max) / 2.0F; }
    /// `index` is from 0 to 7.
    [[nodiscard]] glm::vec3 corner(int index) const {
        return {index % 2 == 0 ? min.x : max.x, index / 2 % 2 == 0 ? min.y : max.y,
                index / 4 == 0 ? min.z : max.z};
    }
    [[nodiscard]] Box expanded(float margin) const {
        return empty() ? *this : Box{min - margin, max + margin};
    }
};

} // namespace mote
