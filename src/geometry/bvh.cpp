#include "geometry/bvh.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <numeric>

namespace mote {

Frustum::Frustum(const glm::mat4& world_to_clip, glm::vec2 margin) {
    const glm::mat4 rows = glm::transpose(world_to_clip);
    const glm::vec2 edge = 1.0F + 2.0F * margin;
    planes_ = {edge.x * rows[3] + rows[0], edge.x * rows[3] - rows[0], edge.y * rows[3] + rows[1],
               edge.y * rows[3] - rows[1], rows[3] + rows[2]};
}

bool Frustum::intersects(const Box& box) const {
    return !box.empty() && std::ranges::none_of(planes_, [&](const glm::vec4& plane) {
        const glm::vec3 normal{plane};
        return glm::dot(normal, box.centre()) + glm::dot(glm::abs(normal), box.size()) / 2 +
                   plane.w <
               0;
    });
}

void Bvh::update(std::span<const Box> boxes) {
    constexpr int updates_per_rebuild = 64;
    if (nodes_.size() + 1 != 2 * boxes.size() || ++updates_ % updates_per_rebuild == 0) {
        std::vector<std::size_t> items(boxes.size());
        std::iota(items.begin(), items.end(), 0);
        nodes_.clear();
        build(items, boxes);
    }
    for (std::size_t index = nodes_.size(); index-- > 0;) {
        Node& node = nodes_[index];
        if (node.end == index + 1) {
            node.box = boxes[node.item];
        } else {
            node.box = nodes_[index + 1].box;
            node.box.include(nodes_[nodes_[index + 1].end].box);
        }
    }
}

void Bvh::build(std::span<std::size_t> items, std::span<const Box> boxes) {
    if (items.empty()) {
        return;
    }
    const std::size_t index = nodes_.size();
    nodes_.push_back({.item = items.front()});
    if (items.size() > 1) {
        Box centres;
        std::ranges::for_each(items,
                              [&](std::size_t item) { centres.include(boxes[item].centre()); });
        const glm::vec3 size = centres.size();
        const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
        std::ranges::nth_element(items, items.begin() + std::ssize(items) / 2, {},
                                 [&](std::size_t item) { return boxes[item].centre()[axis]; });
        build(items.first(items.size() / 2), boxes);
        build(items.subspan(items.size() / 2), boxes);
    }
    nodes_[index].end = nodes_.size();
}

std::vector<std::size_t> Bvh::query(const Frustum& frustum) const {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < nodes_.size();) {
        const Node& node = nodes_[index];
        const bool intersected = frustum.intersects(node.box);
        if (intersected && node.end == index + 1) {
            found.push_back(node.item);
        }
        index = intersected ? index + 1 : node.end;
    }
    return found;
}

} // namespace mote
