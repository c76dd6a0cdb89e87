#include "geometry/tables.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <set>

namespace mote::tables {
namespace {

struct Bulk {
    double volume = 0;
    glm::dvec3 centre{0};
    glm::dmat3 inertia{0}; ///< About the centre, for a mass of one.
};

/// Summed over the tetrahedra between each triangle and one point.
Bulk bulk_of(const Mesh& mesh) {
    const glm::dvec3 origin = mesh.front()[0];
    Bulk bulk;
    glm::dmat3 spread{0};
    for (const Triangle& triangle : mesh) {
        const glm::dmat3 corners{glm::dvec3{triangle[0]} - origin, glm::dvec3{triangle[1]} - origin,
                                 glm::dvec3{triangle[2]} - origin};
        const double volume = glm::determinant(corners) / 6;
        const glm::dvec3 sum = corners * glm::dvec3{1};
        bulk.volume += volume;
        bulk.centre += volume * sum / 4.0;
        spread += volume / 20 * (corners * glm::transpose(corners) + glm::outerProduct(sum, sum));
    }
    bulk.volume = std::max(bulk.volume, 1e-30);
    bulk.centre /= bulk.volume;
    spread = spread / bulk.volume - glm::outerProduct(bulk.centre, bulk.centre);
    // A splinter would spin without limit about its length.
    constexpr double stoutness = 1.02;
    bulk.inertia =
        glm::dmat3{stoutness * (spread[0].x + spread[1].y + spread[2].z) + 1e-20} - spread;
    bulk.centre += origin;
    return bulk;
}

/// The corners that reach furthest in one direction or another: all that a plane can touch.
std::vector<glm::vec3> tips_of(const Mesh& mesh, const glm::vec3& centre) {
    std::set<std::array<float, 3>> distinct;
    for (const Triangle& triangle : mesh) {
        for (const glm::vec3& corner : triangle) {
            distinct.insert({corner.x - centre.x, corner.y - centre.y, corner.z - centre.z});
        }
    }
    const std::vector corners(distinct.begin(), distinct.end());
    constexpr std::size_t most_tips = 48;
    constexpr int directions = 256;
    if (corners.size() > most_tips) {
        distinct.clear();
        for (int i = 0; i < directions; ++i) {
            const float y = 1 - static_cast<float>(2 * i + 1) / directions;
            const float angle = 2.3999632F * static_cast<float>(i);
            const glm::vec2 level =
                std::sqrt(1 - y * y) * glm::vec2{std::cos(angle), std::sin(angle)};
            distinct.insert(std::ranges::max(corners, {}, [&](const auto& at) {
                return at[0] * level.x + at[1] * y + at[2] * level.y;
            }));
        }
    }
    std::vector<glm::vec3> tips;
    tips.reserve(distinct.size());
    for (const auto& [x, y, z] : distinct) {
        tips.emplace_back(x, y, z);
    }
    return tips;
}

} // namespace

Table pieces(const Pieces& all, const Mesh& whole) {
    constexpr std::size_t stride = 5;
    const Table hierarchy = tree(whole);
    Table table = header({}, {hierarchy[1], hierarchy[2]});
    const std::size_t first = table.size();
    table.resize(first + stride * all.size());

    std::size_t most_vertices = 0;
    double volume = 0;
    for (std::size_t entry = first; const Piece& piece : all) {
        const Mesh mesh = triangles_of(piece);
        const Bulk bulk = bulk_of(mesh);
        const std::vector<glm::vec3> tips = tips_of(mesh, bulk.centre);
        const glm::dmat3 yielding = glm::inverse(bulk.inertia);
        float radius = 0;
        table[entry++] = {bulk.centre, bulk.volume};
        table[entry++] = {table.size(), tips.size(), piece.outer.size(), 3 * mesh.size()};
        for (const glm::vec3& tip : tips) {
            table.emplace_back(tip, 0);
            radius = std::max(radius, glm::length(tip));
        }
        for (int column = 0; column < 3; ++column) {
            table[entry++] = {yielding[column], radius};
        }
        for (const Model* part : {&piece.outer, &piece.inner}) {
            for (const Vertex& vertex : *part) {
                table.emplace_back(vertex.position - glm::vec3{bulk.centre}, vertex.uv.x);
                table.emplace_back(vertex.normal, vertex.uv.y);
            }
        }
        most_vertices = std::max(most_vertices, 3 * mesh.size());
        volume += bulk.volume;
    }
    table.front() = {all.size(), most_vertices, table.size(), volume};
    table.insert(table.end(), hierarchy.begin(), hierarchy.end());
    return table;
}

} // namespace mote::tables
