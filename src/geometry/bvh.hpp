#pragma once

#include "core/box.hpp"

#include <glm/mat4x4.hpp>

#include <array>
#include <span>
#include <vector>

namespace mote {

/// A camera's view volume, which has no far plane.
class Frustum {
public:
    /// `margin` widens the frustum on each side by that fraction of the viewport.
    Frustum(const glm::mat4& world_to_clip, glm::vec2 margin);

    /// The test is conservative: it may accept a box that is just outside a corner.
    [[nodiscard]] bool intersects(const Box& box) const;

private:
    std::array<glm::vec4, 5> planes_;
};

/// A bounding volume hierarchy for frustum culling of moving boxes.
class Bvh {
public:
    /// Refits the hierarchy, and rebuilds it periodically or when the number of boxes changes.
    void update(std::span<const Box> boxes);

    /// Returns the indices of the boxes that intersect the frustum, in no particular order.
    [[nodiscard]] std::vector<std::size_t> query(const Frustum& frustum) const;

private:
    /// Nodes are stored in depth-first order.
    struct Node {
        Box box;
        std::size_t end = 0; ///< The index of the first node after this node's subtree.
        std::size_t item = 0;
    };

    void build(std::span<std::size_t> items, std::span<const Box> boxes);

    std::vector<Node> nodes_;
    int updates_ = 0;
};

} // namespace mote
