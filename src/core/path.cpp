#include "core/path.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

using Points = std::vector<glm::dvec3>;

/// The tangent at `at`, toward `next`, for a span of unit length in its parameter.
glm::dvec3 tangent(const glm::dvec3& previous, const glm::dvec3& at, const glm::dvec3& next) {
    const double before = std::sqrt(glm::distance(previous, at));
    const double after = std::sqrt(glm::distance(at, next));
    return ((at - previous) / before - (next - previous) / (before + after)) * after + next - at;
}

/// Many short chords along the spline through `points`, of which no two neighbours are equal.
Points chords_through(Points points) {
    const std::size_t last = points.size() - 1;
    const bool loop = last > 2 && points.front() == points.back();
    const glm::dvec3 before = loop ? points[last - 1] : 2.0 * points[0] - points[1];
    const glm::dvec3 after = loop ? points[1] : 2.0 * points[last] - points[last - 1];
    points.insert(points.begin(), before);
    points.push_back(after);

    constexpr int chords_a_span = 128;
    Points ends{points[1]};
    for (std::size_t i = 1; i <= last; ++i) {
        const glm::dvec3 rise = points[i + 1] - points[i];
        const glm::dvec3 leaving = tangent(points[i - 1], points[i], points[i + 1]) - rise;
        const glm::dvec3 arriving = -tangent(points[i + 2], points[i + 1], points[i]) - rise;
        for (int chord = 1; chord <= chords_a_span; ++chord) {
            const double u = chord / double{chords_a_span};
            ends.push_back(points[i] + rise * u + u * (1 - u) * (leaving * (1 - u) - arriving * u));
        }
    }
    return ends;
}

} // namespace

Path::Samples Path::samples(int count) const {
    Points distinct = points;
    const auto together = [](const auto& a, const auto& b) { return glm::distance(a, b) < 1e-12; };
    distinct.erase(std::unique(distinct.begin(), distinct.end(), together), distinct.end());
    if (distinct.size() == 1) {
        return {Points(static_cast<std::size_t>(count), distinct.front()), 0};
    }

    const Points ends = chords_through(std::move(distinct));
    std::vector<double> reached{0};
    for (std::size_t i = 1; i < ends.size(); ++i) {
        reached.push_back(reached.back() + glm::distance(ends[i - 1], ends[i]));
    }
    Samples even{.length = reached.back()};
    std::size_t end = 1;
    for (int i = 0; i < count; ++i) {
        const double along = even.length * i / (count - 1);
        while (end + 1 < ends.size() && reached[end] <= along) {
            ++end;
        }
        const double chord = std::max(reached[end] - reached[end - 1], 1e-300);
        even.places.push_back(ends[end] -
                              (ends[end] - ends[end - 1]) * ((reached[end] - along) / chord));
    }
    return even;
}

} // namespace mote
