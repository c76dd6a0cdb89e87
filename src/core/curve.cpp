#include "core/curve.hpp"

#include <algorithm>

namespace mote {

Curve::Segment Curve::segment_between(const Key& from, const Key& to) {
    const double width = to.t - from.t;
    const glm::dvec4 delta = to.value - from.value;
    return {delta, from.slopes ? from.slopes->out * width - delta : glm::dvec4{0},
            to.slopes ? to.slopes->in * width - delta : glm::dvec4{0}};
}

glm::dvec4 Curve::at(double t) const {
    if (keys.empty()) {
        return glm::dvec4{1};
    }
    const auto next = std::ranges::upper_bound(keys, t, {}, &Key::t);
    if (next == keys.begin()) {
        return keys.front().value;
    }
    if (next == keys.end()) {
        return keys.back().value;
    }
    const Key& from = *(next - 1);
    const double u = (t - from.t) / (next->t - from.t);
    const auto [delta, out_offset, in_offset] = segment_between(from, *next);
    return from.value + delta * u + u * (1 - u) * (out_offset * (1 - u) - in_offset * u);
}

std::vector<glm::dvec4> Curve::samples() const {
    std::vector<glm::dvec4> values;
    values.reserve(curve_samples);
    for (int i = 0; i < curve_samples; ++i) {
        values.push_back(at(i / double{curve_samples - 1}));
    }
    return values;
}

} // namespace mote
