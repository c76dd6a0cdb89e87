#include "geometry/welding.hpp"

#include <glm/geometric.hpp>

#include <unordered_map>

namespace mote {

Welded::Welded(const Model& model) : faces(model.size() / 3) {
    Box bounds;
    for (const Vertex& vertex : model) {
        bounds.include(vertex.position);
    }
    const double near = 4e-6 * glm::length(glm::dvec3{bounds.size()});

    // Cells are so much wider than that, that the corners of a cube about a place find all that it
    // is near.
    std::unordered_multimap<std::uint64_t, std::uint32_t> filed;
    const auto cell_of = [&](const glm::dvec3& place) {
        const glm::u64vec3 cell{(place - glm::dvec3{bounds.least}) / (2 * near) + 1.0};
        return cell.x | cell.y << 21U | cell.z << 42U;
    };
    const auto point_at = [&](const glm::dvec3& place) {
        for (int corner = 0; corner < 8; ++corner) {
            const glm::dvec3 side{glm::ivec3{corner, corner / 2, corner / 4} % 2 * 2 - 1};
            for (auto [one, end] = filed.equal_range(cell_of(place + side * near)); one != end;
                 ++one) {
                if (glm::distance(glm::dvec3{points[one->second]}, place) <= near) {
                    return one->second;
                }
            }
        }
        points.emplace_back(place);
        return filed.emplace(cell_of(place), points.size() - 1)->second;
    };
    for (std::size_t corner = 0; corner < model.size(); ++corner) {
        faces[corner / 3].at(corner % 3) = point_at(model[corner].position);
    }
}

} // namespace mote
