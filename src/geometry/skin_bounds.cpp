#include "geometry/skin_bounds.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace mote {
namespace {

/// Returns the skin of a few triangles, each of which stands for an equal share of the area.
Character sample_by_area(const Character& character) {
    constexpr int samples = 128;
    std::vector<double> areas;
    for (const Triangle& triangle : posed_triangles(character, pose_of(character))) {
        areas.push_back((areas.empty() ? 0 : areas.back()) + area_of(triangle));
    }
    Character sample{.joints = character.joints};
    std::multimap<std::uint32_t, std::uint32_t> copies_of_vertex;
    for (int i = 0; i < samples && !areas.empty() && areas.back() > 0; ++i) {
        const auto picked = std::ranges::upper_bound(areas, areas.back() * (i + 0.5) / samples);
        const glm::uvec3 corners =
            character.triangles[static_cast<std::size_t>(picked - areas.begin())];
        sample.triangles.push_back(glm::uvec3{0, 1, 2} +
                                   static_cast<std::uint32_t>(sample.vertices.size()));
        for (const std::uint32_t corner : {corners.x, corners.y, corners.z}) {
            copies_of_vertex.emplace(corner, sample.vertices.size());
            sample.vertices.push_back(character.vertices[corner]);
        }
    }
    for (const MorphTarget& target : character.morph_targets) {
        std::vector<MorphTarget::Delta>& deltas = sample.morph_targets.emplace_back().deltas;
        for (const MorphTarget::Delta& delta : target.deltas) {
            for (auto [copy, end] = copies_of_vertex.equal_range(delta.vertex); copy != end;
                 ++copy) {
                deltas.push_back({copy->second, delta.position});
            }
        }
    }
    return sample;
}

std::vector<Box> joint_boxes_of(const Character& character) {
    std::vector<glm::vec3> morph_reach(character.vertices.size(), glm::vec3{0});
    for (const MorphTarget& target : character.morph_targets) {
        for (const MorphTarget::Delta& delta : target.deltas) {
            morph_reach[delta.vertex] += glm::abs(delta.position);
        }
    }
    std::vector<Box> boxes(character.joints.size());
    for (std::size_t index = 0; const SkinnedVertex& vertex : character.vertices) {
        const Box box{vertex.position - morph_reach[index], vertex.position + morph_reach[index]};
        for (int i = 0; i < glm::vec4::length(); ++i) {
            boxes[vertex.joints[i]].include(vertex.weights[i] > 0 ? box : Box{});
        }
        ++index;
    }
    return boxes;
}

} // namespace

SkinBounds::SkinBounds(const Character& character)
    : sample_(sample_by_area(character)),
      sample_at_rest_(posed_triangles(sample_, pose_of(character))),
      joint_boxes_(joint_boxes_of(character)) {}

float SkinBounds::max_stretch(const CharacterPose& pose) const {
    std::vector<float> ratios;
    std::ranges::transform(
        posed_triangles(sample_, pose), sample_at_rest_, std::back_inserter(ratios),
        [](const Triangle& posed, const Triangle& rest) { return area_of(posed) / area_of(rest); });
    std::ranges::sort(ratios, std::greater{});
    // The bound comes down past the few most stretched triangles, each of which would slow every
    // spawn.
    constexpr float neglected_share = 0.005F;
    float excess = -neglected_share * std::reduce(ratios.begin(), ratios.end());
    for (std::size_t count = 1; count <= ratios.size(); ++count) {
        excess += ratios[count - 1];
        if (const float bound = excess / static_cast<float>(count);
            count == ratios.size() || bound >= ratios[count]) {
            return bound;
        }
    }
    return 1;
}

float SkinBounds::radius(const std::vector<glm::mat4>& skin_matrices) const {
    float radius = 0;
    for (std::size_t joint = 0; joint < joint_boxes_.size(); ++joint) {
        for (int corner = 0; corner < 8 && !joint_boxes_[joint].empty(); ++corner) {
            radius = std::max(
                radius, glm::length(glm::vec3{skin_matrices[joint] *
                                              glm::vec4{joint_boxes_[joint].corner(corner), 1}}));
        }
    }
    return radius;
}

} // namespace mote
