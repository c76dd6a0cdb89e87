#include "core/path.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

using Points = std::vector<glm::dvec3>;

/// Returns the tangent at `at`, toward `next`, for a segment whose parameter runs from 0 to 1.
glm::dvec3 tangent(const glm::dvec3& previous, const glm::dvec3& at, const glm::dvec3& next) {
    const double before = std::sqrt(glm::distance(previous, at));
    const double after = std::sqrt(glm::distance(at, next));
    return ((at - previous) / before - (next - previous) / (before + after)) * after + next - at;
}

/// Approximates the spline by a polyline of many short chords. Adjacent points must differ.
Points chords_through(Points points) {
    const std::size_t last = points.size() - 1;
    const bool loop = last > 2 && points.front() == points.back();
    const glm::dvec3 before = loop ? points[last - 1] : 2.0 * points[0] - points[1];
    const glm::dvec3 after = loop ? points[1] : 2.0 * points[last] - points[last - 1];
    points.insert(points.begin(), before);
    points.push_back(after);

    constexpr int chords_per_segment = 128;
    Points ends{points[1]};
    for (std::size_t i = 1; i <= last; ++i) {
        const glm::dvec3 delta = points[i + 1] - points[i];
        const glm::dvec3 out_offset = tangent(points[i - 1], points[i], points[i + 1]) - delta;
        const glm::dvec3 in_offset = -tangent(points[i + 2], points[i + 1], points[i]) - delta;
        for (int chord = 1; chord <= chords_per_segment; ++chord) {
            const double u = chord / double{chords_per_segment};
            ends.push_back(points[i] + delta * u +
                           u * (1 - u) * (out_offset * (1 - u) - in_offset * u));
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
    std::vector<double> arc_lengths{0};
    for (std::size_t i = 1; i < ends.size(); ++i) {
        arc_lengths.push_back(arc_lengths.back() + glm::distance(ends[i - 1], ends[i]));
    }
    Samples even{.length = arc_lengths.back()};
    std::size_t end = 1;
    for (int i = 0; i < count; ++i) {
        const double along = even.length * i / (count - 1);
        while (end + 1 < ends.size() && arc_lengths[end] <= along) {
            ++end;
        }
        const double chord = std::max(arc_lengths[end] - arc_lengths[end - 1], 1e-300);
        even.positions.push_back(ends[end] - (ends[end] - ends[end - 1]) *
                                                 ((arc_lengths[end] - along) / chord));
    }
    return even;
}

} // namespace mote
