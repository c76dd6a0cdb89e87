#include "assets/import/mesh/concave_faces.hpp"

#include "assets/import/fracture/triangulation.hpp"

#include <assimp/mesh.h>
#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <map>
#include <optional>

namespace mote {
namespace {

/// A face, projected onto the plane that fits it.
struct FlatFace {
    std::vector<glm::dvec3> points;
    glm::dvec3 normal{0}; ///< NaN if the face has no area.

    FlatFace(const aiMesh& mesh, std::span<const unsigned> corners) {
        const auto position = [&](unsigned corner) {
            const aiVector3D& vertex = mesh.mVertices[corner];
            return glm::dvec3{vertex.x, vertex.y, vertex.z};
        };
        for (const unsigned corner : corners) {
            const glm::dvec3 point = position(corner) - position(corners.front());
            normal += points.empty() ? point : glm::cross(points.back(), point);
            points.push_back(point);
        }
        normal = glm::normalize(normal);
        for (glm::dvec3& point : points) {
            point -= normal * glm::dot(point, normal);
        }
    }

    /// Returns a corner at which the outline turns clockwise, by more than rounding explains.
    [[nodiscard]] std::optional<std::size_t> reflex_corner() const {
        const std::size_t count = points.size();
        glm::dvec3 before{0};
        // Go round twice, so that the first corner has a preceding edge even if some edges have no
        // length.
        for (std::size_t i = 0; i < 2 * count; ++i) {
            const glm::dvec3 after = points[(i + 1) % count] - points[i % count];
            if (glm::dot(glm::cross(before, after), normal) <
                -1e-5 * glm::length(before) * glm::length(after)) {
                return i % count;
            }
            before = after == glm::dvec3{0} ? before : after;
        }
        return {};
    }

    /// Coincident corners are welded, so that the two sides of a cut that leads to a hole cancel.
    [[nodiscard]] std::vector<Edge> edges() const {
        std::map<std::array<double, 3>, std::uint32_t> first_at;
        const auto welded = [&](std::size_t i) {
            const glm::dvec3& at = points[i % points.size()];
            return first_at.try_emplace({at.x, at.y, at.z}, i).first->second;
        };
        std::vector<Edge> all;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const std::uint32_t from = welded(i);
            all.emplace_back(from, welded(i + 1));
        }
        return all;
    }
};

void replace_faces(aiMesh& mesh, const std::map<unsigned, std::vector<Facet>>& cut) {
    std::size_t count = mesh.mNumFaces - cut.size();
    for (const auto& [index, facets] : cut) {
        count += facets.size();
    }
    // The mesh owns these arrays, and frees them with delete[].
    auto* faces = new aiFace[count];
    aiFace* next = faces;
    for (unsigned index = 0; index < mesh.mNumFaces; ++index) {
        const aiFace& old = mesh.mFaces[index];
        if (!cut.contains(index)) {
            *next++ = old;
            continue;
        }
        for (const auto& [a, b, c] : cut.at(index)) {
            next->mNumIndices = 3;
            next->mIndices = new unsigned[3]{old.mIndices[a], old.mIndices[b], old.mIndices[c]};
            ++next;
        }
    }
    delete[] mesh.mFaces;
    mesh.mFaces = faces;
    mesh.mNumFaces = static_cast<unsigned>(count);
    mesh.mPrimitiveTypes = 0;
    for (const aiFace& face : std::span{faces, count}) {
        mesh.mPrimitiveTypes |=
            face.mNumIndices > 3 ? unsigned{aiPrimitiveType_POLYGON} : 1U << (face.mNumIndices - 1);
    }
}

} // namespace

Result<> cut_concave_faces(aiMesh& mesh) {
    std::map<unsigned, std::vector<Facet>> cut;
    for (unsigned index = 0; index < mesh.mNumFaces; ++index) {
        const std::span corners{mesh.mFaces[index].mIndices, mesh.mFaces[index].mNumIndices};
        if (corners.size() <= 3) {
            continue;
        }
        const FlatFace face{mesh, corners};
        const auto reflex = face.reflex_corner();
        if (!reflex) {
            continue;
        }
        if (corners.size() == 4) {
            // Assimp cuts a quad from the first corner that it takes for reflex.
            std::rotate(corners.begin(), corners.begin() + static_cast<std::ptrdiff_t>(*reflex),
                        corners.end());
        } else if (corners.size() <= max_concave_corners) {
            cut[index] = triangulate(face.edges(), face.points, face.normal);
        } else {
            return fail(
                {.location = fmt::format("face {} of \"{}\"", index + 1, mesh.mName.C_Str()),
                 .cause = fmt::format("a concave face has {} corners, and the limit is {}",
                                      corners.size(), max_concave_corners),
                 .hint = "Export the mesh as triangles"});
        }
    }
    if (!cut.empty()) {
        replace_faces(mesh, cut);
    }
    return {};
}

} // namespace mote
