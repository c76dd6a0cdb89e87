#pragma once

#include "geometry/pieces.hpp"
#include "import/fracture/triangulation.hpp"

#include <optional>

namespace mote {

/// A closed solid, as flat faces that may be concave, have holes, or lie in several parts. Every
/// edge of one face runs backward in another, and no rounding in a cut can change that.
class Polyhedron {
public:
    /// The model must be closed, and outlast this and all that is cut from it.
    explicit Polyhedron(const Model& model);

    /// What lies on the side of a plane that its normal points away from.
    [[nodiscard]] Polyhedron behind(const glm::dvec3& origin, const glm::dvec3& normal) const;
    /// Its separate parts or, if there are over `most`, all of it as one.
    [[nodiscard]] Pieces pieces(std::size_t most) const;

private:
    struct Face {
        std::uint32_t first_edge;
        std::uint32_t edge_count;
        glm::dvec3 normal;
        std::optional<std::uint32_t>
            triangle; ///< The model's that it is left of, unless it is a cut.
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
