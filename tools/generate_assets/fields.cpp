#include "generate_assets/generators.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <cmath>

namespace mote {
namespace {

/// Two linked vortex rings in a 4 m cube. The Biot-Savart law makes the field divergence-free.
VectorField vortices() {
    constexpr int side = 48;
    constexpr int pieces = 32;
    constexpr float radius = 0.9F;
    constexpr float core = 0.3F;
    const auto on_ring = [](int ring, int piece) {
        const float a = glm::two_pi<float>() * static_cast<float>(piece) / pieces;
        const glm::vec2 round = radius * glm::vec2{std::cos(a), std::sin(a)};
        return ring == 0 ? glm::vec3{round.x - radius / 2, round.y, 0}
                         : glm::vec3{round.x + radius / 2, 0, round.y};
    };
    VectorField field{glm::ivec3{side},
                      {glm::vec3{-2}, glm::vec3{2}},
                      std::vector<glm::vec3>(std::size_t{side} * side * side, glm::vec3{0})};
    for (int ring = 0; ring < 2; ++ring) {
        for (int piece = 0; piece < pieces; ++piece) {
            const glm::vec3 from = on_ring(ring, piece);
            const glm::vec3 along = on_ring(ring, piece + 1) - from;
            for (int cell = 0; glm::vec3 & vector : field.vectors) {
                const glm::vec3 index{glm::ivec3{cell, cell / side, cell / (side * side)} % side};
                const glm::vec3 away = field.box.min +
                                       (index + 0.5F) / float{side} * field.box.size() - from -
                                       along / 2.0F;
                const float reach = std::sqrt(glm::dot(away, away) + core * core);
                vector += glm::cross(along, away) * (0.25F / (reach * reach * reach));
                ++cell;
            }
        }
    }
    return field;
}

} // namespace

ByName<VectorField> generate_fields() {
    return {{"vortices", vortices()}};
}

} // namespace mote
