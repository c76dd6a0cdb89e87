#include "geometry/welding.hpp"

#include <glm/geometric.hpp>

#include <unordered_map>

namespace mote {

WeldedMesh::WeldedMesh(const Model& model) : faces(model.size() / 3) {
    Box bounds;
    for (const Vertex& vertex : model) {
        bounds.include(vertex.position);
    }
    const double tolerance = 4e-6 * glm::length(glm::dvec3{bounds.size()});

    // Cells are twice the tolerance wide, so the corners of a cube around a position reach every
    // cell that can hold a match.
    std::unordered_multimap<std::uint64_t, std::uint32_t> grid;
    const auto cell_of = [&](const glm::dvec3& position) {
        const glm::u64vec3 cell{(position - glm::dvec3{bounds.min}) / (2 * tolerance) + 1.0};
        return cell.x | cell.y << 21U | cell.z << 42U;
    };
    const auto point_at = [&](const glm::dvec3& position) {
        for (int corner = 0; corner < 8; ++corner) {
            const glm::dvec3 side{glm::ivec3{corner, corner / 2, corner / 4} % 2 * 2 - 1};
            for (auto [one, end] = grid.equal_range(cell_of(position + side * tolerance));
                 one != end; ++one) {
                if (glm::distance(glm::dvec3{points[one->second]}, position) <= tolerance) {
                    return one->second;
                }
            }
        }
        points.emplace_back(position);
        return grid.emplace(cell_of(position), points.size() - 1)->second;
    };
    for (std::size_t corner = 0; corner < model.size(); ++corner) {
        faces[corner / 3].at(corner % 3) = point_at(model[corner].position);
    }
}

} // namespace mote
