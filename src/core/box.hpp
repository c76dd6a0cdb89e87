#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <limits>

namespace mote {

/// It begins empty.
struct Box {
    glm::vec3 least{std::numeric_limits<float>::max()};
    glm::vec3 most{std::numeric_limits<float>::lowest()};

    void include(const glm::vec3& point) { include(Box{point, point}); }
    void include(const Box& other) {
        least = glm::min(least, other.least);
        most = glm::max(most, other.most);
    }
    [[nodiscard]] bool empty() const { return !(least.x <= most.x); }
    [[nodiscard]] glm::vec3 size() const { return most - least; }
    [[nodiscard]] glm::vec3 middle() const { return (least + most) / 2.0F; }
    /// From 0 to 7.
    [[nodiscard]] glm::vec3 corner(int index) const {
        return {index % 2 == 0 ? least.x : most.x, index / 2 % 2 == 0 ? least.y : most.y,
                index / 4 == 0 ? least.z : most.z};
    }
    [[nodiscard]] Box widened(float margin) const {
        return empty() ? *this : Box{least - margin, most + margin};
    }
};

} // namespace mote
