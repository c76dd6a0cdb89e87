#include "geometry/tables.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <set>

namespace mote::tables {
namespace {

struct MassProperties {
    double volume = 0;
    glm::dvec3 centre{0};
    glm::dmat3 inertia{0}; ///< The inertia tensor about the centre, for unit mass.
};

/// Integrates over the tetrahedra between each triangle and a common point.
MassProperties mass_properties_of(const Mesh& mesh) {
    const glm::dvec3 origin = mesh.front()[0];
    MassProperties mass;
    glm::dmat3 covariance{0};
    for (const Triangle& triangle : mesh) {
        const glm::dmat3 corners{glm::dvec3{triangle[0]} - origin, glm::dvec3{triangle[1]} - origin,
                                 glm::dvec3{triangle[2]} - origin};
        const double volume = glm::determinant(corners) / 6;
        const glm::dvec3 sum = corners * glm::dvec3{1};
        mass.volume += volume;
        mass.centre += volume * sum / 4.0;
        covariance +=
            volume / 20 * (corners * glm::transpose(corners) + glm::outerProduct(sum, sum));
    }
    mass.volume = std::max(mass.volume, 1e-30);
    mass.centre /= mass.volume;
    covariance = covariance / mass.volume - glm::outerProduct(mass.centre, mass.centre);
    // Without this margin, a thin splinter would spin without limit about its long axis.
    constexpr double inertia_margin = 1.02;
    mass.inertia =
        glm::dmat3{inertia_margin * (covariance[0].x + covariance[1].y + covariance[2].z) + 1e-20} -
        covariance;
    mass.centre += origin;
    return mass;
}

/// Returns the vertices that are extreme in some direction, which are all that a plane can touch.
std::vector<glm::vec3> hull_points_of(const Mesh& mesh, const glm::vec3& centre) {
    std::set<std::array<float, 3>> distinct;
    for (const Triangle& triangle : mesh) {
        for (const glm::vec3& corner : triangle) {
            distinct.insert({corner.x - centre.x, corner.y - centre.y, corner.z - centre.z});
        }
    }
    const std::vector corners(distinct.begin(), distinct.end());
    constexpr std::size_t max_hull_points = 48;
    constexpr int directions = 256;
    if (corners.size() > max_hull_points) {
        distinct.clear();
        for (int i = 0; i < directions; ++i) {
            const float y = 1 - static_cast<float>(2 * i + 1) / directions;
            const float angle = 2.3999632F * static_cast<float>(i);
            const glm::vec2 horizontal =
                std::sqrt(1 - y * y) * glm::vec2{std::cos(angle), std::sin(angle)};
            distinct.insert(std::ranges::max(corners, {}, [&](const auto& at) {
                return at[0] * horizontal.x + at[1] * y + at[2] * horizontal.y;
            }));
        }
    }
    std::vector<glm::vec3> hull_points;
    hull_points.reserve(distinct.size());
    for (const auto& [x, y, z] : distinct) {
        hull_points.emplace_back(x, y, z);
    }
    return hull_points;
}

} // namespace

AssetTable pieces(const Pieces& all, const Mesh& whole) {
    constexpr std::size_t stride = 5;
    const AssetTable hierarchy = bvh(whole);
    AssetTable table = header({}, {hierarchy[1], hierarchy[2]});
    const std::size_t first = table.size();
    table.resize(first + stride * all.size());

    std::size_t max_vertices = 0;
    double volume = 0;
    for (std::size_t entry = first; const Piece& piece : all) {
        const Mesh mesh = triangles_of(piece);
        const MassProperties mass = mass_properties_of(mesh);
        const std::vector<glm::vec3> hull_points = hull_points_of(mesh, mass.centre);
        const glm::dmat3 inverse_inertia = glm::inverse(mass.inertia);
        float radius = 0;
        table[entry++] = {mass.centre, mass.volume};
        table[entry++] = {table.size(), hull_points.size(), piece.outer.size(), 3 * mesh.size()};
        for (const glm::vec3& hull_point : hull_points) {
            table.emplace_back(hull_point, 0);
            radius = std::max(radius, glm::length(hull_point));
        }
        for (int column = 0; column < 3; ++column) {
            table[entry++] = {inverse_inertia[column], radius};
        }
        for (const Model* part : {&piece.outer, &piece.inner}) {
            for (const Vertex& vertex : *part) {
                table.emplace_back(vertex.position - glm::vec3{mass.centre}, vertex.uv.x);
                table.emplace_back(vertex.normal, vertex.uv.y);
            }
        }
        max_vertices = std::max(max_vertices, 3 * mesh.size());
        volume += mass.volume;
    }
    table.front() = {all.size(), max_vertices, table.size(), volume};
    table.insert(table.end(), hierarchy.begin(), hierarchy.end());
    return table;
}

} // namespace mote::tables
