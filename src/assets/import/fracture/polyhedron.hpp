#pragma once

#include "assets/import/fracture/triangulation.hpp"
#include "geometry/pieces.hpp"

#include <optional>

namespace mote {

/// A closed solid of planar faces, which may be concave, have holes, or be in several parts. Every
/// edge of one face runs backward in another, and no rounding in a cut can change that.
class Polyhedron {
public:
    /// The model must be closed, and must outlive this polyhedron and all that are cut from it.
    explicit Polyhedron(const Model& model);

    /// Returns the part on the side of a plane that its normal points away from.
    [[nodiscard]] Polyhedron behind(const glm::dvec3& origin, const glm::dvec3& normal) const;
    /// Returns the connected components or, if there are over `max_count`, everything as one piece.
    [[nodiscard]] Pieces pieces(std::size_t max_count) const;

private:
    struct Face {
        std::uint32_t first_edge;
        std::uint32_t edge_count;
        glm::dvec3 normal;
        std::optional<std::uint32_t>
            triangle; ///< The model's triangle that the face came from, unless it is a cut.
    };
    class Cutter;

    explicit Polyhedron(const Model* model) : model_(model) {}
    [[nodiscard]] Vertex vertex_on(const Face& face, std::uint32_t point) const;

    const Model* model_;
    std::vector<glm::dvec3> points_;
    std::vector<Edge> edges_;
    std::vector<Face> faces_;
};

} // namespace mote
