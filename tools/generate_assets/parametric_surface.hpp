#pragma once

#include "geometry/mesh.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

/// Parametric surfaces, from which the built-in meshes are made.
namespace mote::parametric {

inline constexpr float two_pi = 2 * std::numbers::pi_v<float>;

enum class Shading { Smooth, Faceted };

/// Adds the surface `position(u, v)`, for u and v from 0 to 1. Its normal is d/du × d/dv.
template <class Position>
void add_surface(Model& model, glm::ivec2 cells, const Position& position,
                 Shading shading = Shading::Smooth) {
    const auto corner = [&](int column, int row) {
        const glm::vec2 at = glm::vec2{column, row} / glm::vec2{cells};
        constexpr float step = 2e-3F;
        const float v = std::clamp(at.y, 2 * step, 1 - 2 * step); // A pole has no d/du.
        const glm::vec3 normal = glm::cross(position(at.x + step, v) - position(at.x - step, v),
                                            position(at.x, v + step) - position(at.x, v - step));
        return Vertex{position(at.x, at.y), glm::normalize(normal), at};
    };
    for (int u = 0; u < cells.x; ++u) {
        for (int v = 0; v < cells.y; ++v) {
            for (const auto& one :
                 {std::array{corner(u, v), corner(u + 1, v), corner(u + 1, v + 1)},
                  std::array{corner(u, v), corner(u + 1, v + 1), corner(u, v + 1)}}) {
                const glm::vec3 area = glm::cross(one[1].position - one[0].position,
                                                  one[2].position - one[0].position);
                for (std::size_t i = 0; i < one.size() && glm::length(area) > 1e-6F; ++i) {
                    model.push_back(
                        {one[i].position,
                         shading == Shading::Smooth ? one[i].normal : glm::normalize(area),
                         one[i].uv});
                }
            }
        }
    }
}

inline glm::vec3 around(float u, float radius, float height) {
    return {radius * std::cos(two_pi * u), height, radius * std::sin(two_pi * u)};
}

} // namespace mote::parametric
