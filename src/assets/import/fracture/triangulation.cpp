#include "assets/import/fracture/triangulation.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <optional>

namespace mote {
namespace {

/// An advancing front: the outline of what is still unfilled. Each step adds the Delaunay triangle
/// on one of its edges.
class Front {
public:
    Front(std::span<const Edge> outline, std::span<const glm::dvec3> points,
          const glm::dvec3& normal)
        : points_(points), normal_(glm::normalize(normal)) {
        for (const Edge& edge : outline) {
            add(edge);
        }
    }

    std::vector<Facet> fill() {
        std::vector<Facet> facets;
        const std::size_t enough = 2 * edges_.size();
        while (!edges_.empty()) {
            const auto [a, b] = edges_.back();
            edges_.pop_back();
            // Cutting off the next corner is the last resort, and always shortens the front. There
            // is one, because as many edges leave each corner as enter it.
            const std::uint32_t next = std::ranges::find(edges_, b, &Edge::first)->second;
            const std::uint32_t c = facets.size() < enough ? apex_over(a, b).value_or(next) : next;
            facets.push_back({a, b, c});
            add({c, b});
            add({a, c});
        }
        return facets;
    }

private:
    void add(const Edge& edge) {
        const auto opposite = std::ranges::find(edges_, Edge{edge.second, edge.first});
        if (opposite != edges_.end()) {
            edges_.erase(opposite);
        } else if (edge.first != edge.second) {
            edges_.push_back(edge);
        }
    }

    /// Returns twice the triangle's area, which is positive if `c` is on the left, and zero within
    /// rounding.
    [[nodiscard]] double signed_area(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
        const glm::dvec3 along = points_[b] - points_[a];
        const glm::dvec3 out = points_[c] - points_[a];
        const double area = glm::dot(glm::cross(along, out), normal_);
        return area * area > 1e-18 * glm::dot(along, along) * glm::dot(out, out) ? area : 0;
    }

    [[nodiscard]] bool is_blocked(std::uint32_t from, std::uint32_t to) const {
        return std::ranges::any_of(edges_, [&](const Edge& edge) {
            return signed_area(from, to, edge.first) * signed_area(from, to, edge.second) < 0 &&
                   signed_area(edge.first, edge.second, from) *
                           signed_area(edge.first, edge.second, to) <
                       0;
        });
    }

    /// Returns the reachable corner at which the edge subtends the widest angle.
    [[nodiscard]] std::optional<std::uint32_t> apex_over(std::uint32_t a, std::uint32_t b) const {
        std::vector<std::pair<double, std::uint32_t>> by_cotangent;
        for (const auto& [c, unused] : edges_) {
            if (const double area = signed_area(a, b, c); area > 0) {
                by_cotangent.emplace_back(
                    glm::dot(points_[a] - points_[c], points_[b] - points_[c]) / area, c);
            }
        }
        std::ranges::sort(by_cotangent);
        for (const auto& [cotangent, c] : by_cotangent) {
            if (!is_blocked(a, c) && !is_blocked(b, c)) {
                return c;
            }
        }
        return {};
    }

    std::span<const glm::dvec3> points_;
    glm::dvec3 normal_;
    std::vector<Edge> edges_;
};

} // namespace

std::vector<Facet> triangulate(std::span<const Edge> outline, std::span<const glm::dvec3> points,
                               const glm::dvec3& normal) {
    return Front{outline, points, normal}.fill();
}

} // namespace mote
