#pragma once

#include "core/box.hpp"

#include <glm/mat4x4.hpp>

#include <array>
#include <span>
#include <vector>

namespace mote {

/// All that lies ahead of a camera and within the sides of its picture.
class Frustum {
public:
    /// `margin` widens it by that share of the picture on each side.
    Frustum(const glm::mat4& world_to_clip, glm::vec2 margin);

    /// It may say yes to a box that passes just outside a corner.
    [[nodiscard]] bool meets(const Box& box) const;

private:
    std::array<glm::vec4, 5> planes_;
};

/// Finds which of many moving boxes are in view, without looking at most of those that are not.
class BoxTree {
public:
    /// While the boxes are as many, it keeps its shape for a time and only follows them.
    void update(std::span<const Box> boxes);

    /// The indices of the boxes, in no order.
    [[nodiscard]] std::vector<std::size_t> within(const Frustum& frustum) const;

private:
    /// They lie in depth-first order.
    struct Node {
        Box box;
        std::size_t end = 0; ///< The node after its subtree.
        std::size_t item = 0;
    };

    void build(std::span<std::size_t> items, std::span<const Box> boxes);

    std::vector<Node> nodes_;
    int updates_ = 0;
};

} // namespace mote
