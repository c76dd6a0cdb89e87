#pragma once

#include "generate_assets/figure_skeleton.hpp"

#include <functional>

namespace mote::figure {

enum class Paint { Shell, Dark, Visor, Accent, Steel };

/// A cross-section, in the space of its loft's first bone as if the chain of bones were straight.
struct Ring {
    float along = 0;
    float half_width = 0;       ///< Along X.
    float half_depth = 0;       ///< Along Z.
    float forward = 0;          ///< The centre's Z.
    Paint paint = Paint::Shell; ///< Of the band from here to the next ring.
    float arch = 0;             ///< How much further along its sides are than its front and back.
    float slope = 0;            ///< How much further along its front is than its centre.
};

/// A surface through rings, skinned to a chain of bones. A ring of no size closes an end.
struct Loft {
    std::vector<std::string_view> bones;
    float blend = 0; ///< How far to either side of a joint both of its bones have weight.
    std::uint32_t sides = 0;
    float roundness = 1;  ///< 1 makes the rings ellipses, and less makes them squarer.
    bool faceted = false; ///< Whether the edges that run along it are sharp.
    /// Whether the back has UVs of its own, which shear less. It needs a multiple of 4 sides.
    bool side_seams = false;
    /// Moves each point, in the rings' space.
    std::function<glm::vec3(glm::vec3)> deform = std::identity{};
    std::vector<Ring> rings;
};

void add_loft(Character& character, Side side, const Loft& loft);

} // namespace mote::figure
