#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <limits>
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

struct Box {
    glm::vec3 least{std::numeric_limits<float>::max()};
    glm::vec3 most{std::numeric_limits<float>::lowest()};

    void include(const glm::vec3& point) {
        least = glm::min(least, point);
        most = glm::max(most, point);
    }
    void include(const Triangle& triangle) {
        for (const glm::vec3& corner : triangle) {
            include(corner);
        }
    }
    [[nodiscard]] glm::vec3 size() const { return most - least; }
};

} // namespace mote
