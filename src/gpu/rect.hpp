#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace mote::gpu {

/// The pixels from `min` up to, but not including, `max`.
struct Rect {
    glm::ivec2 min{0};
    glm::ivec2 max{0};

    [[nodiscard]] glm::ivec2 size() const { return max - min; }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y &&
               other.min.y < max.y;
    }
    [[nodiscard]] Rect united_with(const Rect& other) const {
        return {glm::min(min, other.min), glm::max(max, other.max)};
    }
    [[nodiscard]] Rect clipped_to(glm::ivec2 size) const {
        return {glm::clamp(min, glm::ivec2{0}, size), glm::clamp(max, glm::ivec2{0}, size)};
    }

    bool operator==(const Rect&) const = default;
};

} // namespace mote::gpu
