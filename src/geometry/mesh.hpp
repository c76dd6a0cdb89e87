#pragma once

#include "core/box.hpp"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>

#include <vector>

namespace mote {

/// Anticlockwise, seen from outside.
using Triangle = std::array<glm::vec3, 3>;

/// At least one triangle, all of them finite and none without area.
using Mesh = std::vector<Triangle>;

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv; ///< From a picture's top left.
};

/// A mesh for drawing: three vertices for each triangle.
using Model = std::vector<Vertex>;

[[nodiscard]] inline Mesh triangles_of(const Model& model) {
    Mesh mesh;
    for (std::size_t i = 0; i < model.size(); i += 3) {
        mesh.push_back({model[i].position, model[i + 1].position, model[i + 2].position});
    }
    return mesh;
}

/// Tables count their texels in floats, which are exact only so far.
inline constexpr std::size_t most_triangles = 2'000'000;

[[nodiscard]] inline Box box_of(const Triangle& triangle) {
    return {glm::min(glm::min(triangle[0], triangle[1]), triangle[2]),
            glm::max(glm::max(triangle[0], triangle[1]), triangle[2])};
}

/// Further out, its products would overflow.
[[nodiscard]] inline bool is_within_reach(const Vertex& vertex) {
    return glm::length(vertex.position) < 1e8F;
}

} // namespace mote
