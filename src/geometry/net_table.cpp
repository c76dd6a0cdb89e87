#include "geometry/tables.hpp"
#include "geometry/welding.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <map>
#include <span>

namespace mote::tables {
namespace {

// As shaders/lib/weave.glsl numbers them.
constexpr float stretch_link = 0;
constexpr float bend_link = 2;

struct NetPoint {
    glm::vec3 place;
    glm::vec3 area{0};
    std::vector<std::size_t> ring;
    std::uint32_t busy = 0; ///< The rounds in which a link moves it.
    std::map<int, glm::vec4> links;
    std::vector<glm::vec4> corners;
};

class Net {
public:
    explicit Net(const Model& model) {
        const Welded mesh{model};
        for (const glm::vec3& place : mesh.points) {
            points_.push_back({.place = place});
        }
        for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
            if (const auto& [a, b, c] = mesh.faces[face]; !mesh.is_collapsed(face)) {
                add_face({a, b, c}, std::span{model}.subspan(3 * face, 3));
            }
        }
        for (const auto& [edge, wings] : edges_) {
            link(edge.first, edge.second, stretch_link);
            points_[edge.first].ring.push_back(edge.second);
            points_[edge.second].ring.push_back(edge.first);
        }
        for (const auto& [edge, wings] : edges_) {
            if (wings.size() == 2 && wings[0] != wings[1] &&
                !edges_.contains(std::minmax(wings[0], wings[1]))) {
                link(std::min(wings[0], wings[1]), std::max(wings[0], wings[1]), bend_link);
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return points_.size(); }

    [[nodiscard]] Table table() const {
        Box bounds;
        for (const NetPoint& point : points_) {
            bounds.include(point.place);
        }
        Table table = header({points_.size(), net_rounds, net_faces}, bounds);
        for (const NetPoint& point : points_) {
            const glm::vec3 normal =
                glm::length(point.area) > 0 ? glm::normalize(point.area) : glm::vec3{0, 1, 0};
            table.insert(table.end(), {{point.place, 0}, {normal, 0}, cross_of(point, normal)});
            for (int round = 0; round < int{net_rounds}; ++round) {
                table.push_back(point.links.contains(round) ? point.links.at(round)
                                                            : glm::vec4{-1});
            }
            table.insert(table.end(), point.corners.begin(), point.corners.end());
            table.resize(table.size() + std::size_t{3} * net_faces - point.corners.size(),
                         glm::vec4{-1});
        }
        return table;
    }

private:
    void add_face(const std::array<std::size_t, 3>& ids, std::span<const Vertex> face) {
        NetPoint& owner = points_[std::ranges::min(
            ids, {}, [&](std::size_t id) { return points_[id].corners.size(); })];
        const bool fits = owner.corners.size() < std::size_t{3} * net_faces;
        for (std::size_t i = 0; i < 3; ++i) {
            edges_[std::minmax(ids.at(i), ids.at((i + 1) % 3))].push_back(ids.at((i + 2) % 3));
            points_[ids.at(i)].area += glm::cross(face[1].position - face[0].position,
                                                  face[2].position - face[0].position);
            if (fits) {
                owner.corners.emplace_back(ids.at(i), face[i].uv, 0);
            }
        }
    }

    /// In the latest round that is free at both ends. With none, the link is left out.
    void link(std::size_t lower, std::size_t higher, float kind) {
        const int taken = std::countr_one(points_[lower].busy | points_[higher].busy);
        if (taken < int{net_rounds}) {
            points_[lower].busy |= 1U << taken;
            points_[higher].busy |= 1U << taken;
            points_[lower].links[int{net_rounds} - 1 - taken] = {higher, kind, 0, 0};
        }
    }

    /// The neighbours that lie furthest along, back, across and back across.
    [[nodiscard]] glm::vec4 cross_of(const NetPoint& point, const glm::vec3& normal) const {
        if (point.ring.empty()) {
            return glm::vec4{-1};
        }
        const auto way_to = [&](std::size_t id) {
            return glm::normalize(points_[id].place - point.place);
        };
        const auto furthest = [&](const glm::vec3& way) {
            return std::ranges::max(point.ring, {},
                                    [&](std::size_t id) { return glm::dot(way_to(id), way); });
        };
        const glm::vec3 across = glm::cross(normal, way_to(point.ring.front()));
        const glm::vec3 along = glm::cross(across, normal);
        return {furthest(along), furthest(-along), furthest(across), furthest(-across)};
    }

    std::vector<NetPoint> points_;

    /// For each edge, the third corners of its triangles.
    std::map<std::pair<std::size_t, std::size_t>, std::vector<std::size_t>> edges_;
};

} // namespace

Result<Table> net(const Model& model) {
    if (model.size() / 3 <= std::size_t{net_faces} * most_net_points) {
        if (const Net net{model}; net.size() <= most_net_points) {
            return net.table();
        }
    }
    return fail({.cause = "the mesh has over " + std::to_string(most_net_points) +
                          " points, which is too many for springs",
                 .remedy = "Simplify it"});
}

} // namespace mote::tables
