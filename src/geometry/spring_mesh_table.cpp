#include "geometry/tables.hpp"
#include "geometry/welding.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <map>
#include <span>

namespace mote::tables {
namespace {

// These match the constants in shaders/lib/structures/spring_mesh.glsl.
constexpr float stretch_spring = 0;
constexpr float bend_spring = 2;

struct SpringPoint {
    glm::vec3 position;
    glm::vec3 area{0};
    std::vector<std::size_t> neighbours;
    std::uint32_t used_batches = 0; ///< A bit for each batch in which a spring moves the point.
    std::map<int, glm::vec4> springs;
    std::vector<glm::vec4> corners;
};

class SpringMeshBuilder {
public:
    explicit SpringMeshBuilder(const Model& model) {
        const WeldedMesh mesh{model};
        for (const glm::vec3& position : mesh.points) {
            points_.push_back({.position = position});
        }
        for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
            if (const auto& [a, b, c] = mesh.faces[face]; !mesh.is_collapsed(face)) {
                add_face({a, b, c}, std::span{model}.subspan(3 * face, 3));
            }
        }
        for (const auto& [edge, opposite] : edges_) {
            add_spring(edge.first, edge.second, stretch_spring);
            points_[edge.first].neighbours.push_back(edge.second);
            points_[edge.second].neighbours.push_back(edge.first);
        }
        for (const auto& [edge, opposite] : edges_) {
            if (opposite.size() == 2 && opposite[0] != opposite[1] &&
                !edges_.contains(std::minmax(opposite[0], opposite[1]))) {
                add_spring(std::min(opposite[0], opposite[1]), std::max(opposite[0], opposite[1]),
                           bend_spring);
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return points_.size(); }

    [[nodiscard]] AssetTable table() const {
        Box bounds;
        for (const SpringPoint& point : points_) {
            bounds.include(point.position);
        }
        AssetTable table = header({points_.size(), spring_mesh_batches, spring_mesh_faces}, bounds);
        for (const SpringPoint& point : points_) {
            const glm::vec3 normal =
                glm::length(point.area) > 0 ? glm::normalize(point.area) : glm::vec3{0, 1, 0};
            table.insert(table.end(),
                         {{point.position, 0}, {normal, 0}, adjacent_points_of(point, normal)});
            for (int batch = 0; batch < int{spring_mesh_batches}; ++batch) {
                table.push_back(point.springs.contains(batch) ? point.springs.at(batch)
                                                              : glm::vec4{-1});
            }
            table.insert(table.end(), point.corners.begin(), point.corners.end());
            table.resize(table.size() + std::size_t{3} * spring_mesh_faces - point.corners.size(),
                         glm::vec4{-1});
        }
        return table;
    }

private:
    void add_face(const std::array<std::size_t, 3>& ids, std::span<const Vertex> face) {
        SpringPoint& owner = points_[std::ranges::min(
            ids, {}, [&](std::size_t id) { return points_[id].corners.size(); })];
        const bool fits = owner.corners.size() < std::size_t{3} * spring_mesh_faces;
        for (std::size_t i = 0; i < 3; ++i) {
            edges_[std::minmax(ids.at(i), ids.at((i + 1) % 3))].push_back(ids.at((i + 2) % 3));
            points_[ids.at(i)].area += glm::cross(face[1].position - face[0].position,
                                                  face[2].position - face[0].position);
            if (fits) {
                owner.corners.emplace_back(ids.at(i), face[i].uv, 0);
            }
        }
    }

    /// Adds a spring to the latest batch that is free at both ends. If there is none, the spring is
    /// dropped.
    void add_spring(std::size_t lower, std::size_t higher, float kind) {
        const int taken =
            std::countr_one(points_[lower].used_batches | points_[higher].used_batches);
        if (taken < int{spring_mesh_batches}) {
            points_[lower].used_batches |= 1U << taken;
            points_[higher].used_batches |= 1U << taken;
            points_[lower].springs[int{spring_mesh_batches} - 1 - taken] = {higher, kind, 0, 0};
        }
    }

    /// Returns the neighbours that lie furthest in each direction along two tangent axes.
    [[nodiscard]] glm::vec4 adjacent_points_of(const SpringPoint& point,
                                               const glm::vec3& normal) const {
        if (point.neighbours.empty()) {
            return glm::vec4{-1};
        }
        const auto direction_to = [&](std::size_t id) {
            return glm::normalize(points_[id].position - point.position);
        };
        const auto furthest = [&](const glm::vec3& direction) {
            return std::ranges::max(point.neighbours, {}, [&](std::size_t id) {
                return glm::dot(direction_to(id), direction);
            });
        };
        const glm::vec3 across = glm::cross(normal, direction_to(point.neighbours.front()));
        const glm::vec3 along = glm::cross(across, normal);
        return {furthest(along), furthest(-along), furthest(across), furthest(-across)};
    }

    std::vector<SpringPoint> points_;

    /// For each edge, the opposite vertices of its triangles.
    std::map<std::pair<std::size_t, std::size_t>, std::vector<std::size_t>> edges_;
};

} // namespace

Result<AssetTable> spring_mesh(const Model& model) {
    if (model.size() / 3 <= std::size_t{spring_mesh_faces} * max_spring_mesh_points) {
        if (const SpringMeshBuilder builder{model}; builder.size() <= max_spring_mesh_points) {
            return builder.table();
        }
    }
    return fail({.cause = "the mesh has over " + std::to_string(max_spring_mesh_points) +
                          " points, which is too many for springs",
                 .hint = "Simplify it"});
}

} // namespace mote::tables
