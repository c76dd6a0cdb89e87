#pragma once

#include "geometry/skinning.hpp"

namespace mote {

/// Measures a posed character quickly, without skinning all of its vertices.
class SkinBounds {
public:
    explicit SkinBounds(const Character& character);

    /// Returns a bound on the ratio of a triangle's area to its area at rest. It is estimated from
    /// a sample, and leaves out about half a percent of the surface's area.
    [[nodiscard]] float max_stretch(const CharacterPose& pose) const;
    /// Returns the radius of a sphere about the origin that holds every vertex, while no morph
    /// weight is beyond 1.
    [[nodiscard]] float radius(const std::vector<glm::mat4>& skin_matrices) const;

private:
    Character sample_; ///< Triangles that are spread evenly over the area.
    std::vector<Triangle> sample_at_rest_;
    std::vector<Box>
        joint_boxes_; ///< Around the vertices that each joint moves, as they are bound.
};

} // namespace mote
