#pragma once

#include "core/box.hpp"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>

#include <glm/vec4.hpp>
#include <string>
#include <vector>

namespace mote {

/// Anticlockwise, seen from outside.
using Triangle = std::array<glm::vec3, 3>;

/// A mesh has at least one triangle, and every triangle is finite and has area.
using Mesh = std::vector<Triangle>;

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv; ///< The origin is the texture's top left corner.
};

/// A mesh for drawing: three vertices for each triangle.
using Model = std::vector<Vertex>;

/// The colours that a mesh file gives its Model. They are linear, and either list may be empty.
struct MeshColors {
    std::vector<glm::vec4> of_vertices;
    /// The base colour of each triangle's material. Alpha is negated unless it uses `texture`.
    std::vector<glm::vec4> of_triangles;
    std::string texture; ///< The bytes of the base colour texture's file.
};

[[nodiscard]] inline Mesh triangles_of(const Model& model) {
    Mesh mesh;
    for (std::size_t i = 0; i < model.size(); i += 3) {
        mesh.push_back({model[i].position, model[i + 1].position, model[i + 2].position});
    }
    return mesh;
}

/// Whether the axes that a file declares are converted to Mote's.
enum class Axes { Converted, AsStored };

/// Tables store texel counts as floats, which are exact only up to 2^24.
inline constexpr std::size_t max_triangles = 2'000'000;

[[nodiscard]] inline Box box_of(const Triangle& triangle) {
    return {glm::min(glm::min(triangle[0], triangle[1]), triangle[2]),
            glm::max(glm::max(triangle[0], triangle[1]), triangle[2])};
}

[[nodiscard]] inline float area_of(const Triangle& triangle) {
    return glm::length(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0])) / 2;
}

/// Products of larger coordinates would overflow.
[[nodiscard]] inline bool is_in_range(const Vertex& vertex) {
    return glm::length(vertex.position) < 1e8F;
}

} // namespace mote
