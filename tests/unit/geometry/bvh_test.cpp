#include "geometry/bvh.hpp"

#include <glm/ext.hpp>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace mote {
namespace {

TEST(Bvh, AFrustumQueryMatchesBruteForceAndMissesNoVisibleCorner) {
    std::mt19937 random{2};
    const auto point = [&] {
        std::uniform_real_distribution<float> any{-50, 50};
        return glm::vec3{any(random), any(random), any(random)};
    };
    Bvh tree;
    for (int round = 0; round < 40; ++round) {
        std::vector<Box> boxes(static_cast<std::size_t>(round / 4 * 37));
        std::ranges::generate(boxes, [&, position = glm::vec3{}]() mutable {
            return position = point(),
                   position.x > 45 ? Box{} : Box{position, position}.expanded(2);
        });
        tree.update(boxes);
        const glm::mat4 to_clip =
            glm::perspective(1.0F, 1.5F, 0.1F, 1000.0F) * glm::lookAt(point(), point(), {0, 1, 0});
        const Frustum frustum{to_clip, {0, 0}};
        const std::vector<std::size_t> found = tree.query(frustum);
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            const glm::vec4 clip = to_clip * glm::vec4{boxes[index].min, 1};
            const bool corner_in_view =
                !boxes[index].empty() &&
                glm::all(glm::lessThan(glm::abs(glm::vec3{clip}), glm::vec3{clip.w}));
            ASSERT_EQ(std::ranges::count(found, index),
                      corner_in_view || frustum.intersects(boxes[index]) ? 1 : 0);
        }
        EXPECT_LE(found.size(), boxes.size() * 9 / 10);
    }
}

} // namespace
} // namespace mote
