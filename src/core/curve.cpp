#include "core/curve.hpp"

#include <algorithm>

namespace mote {

Curve::Span Curve::span_between(const Key& from, const Key& to) {
    const double width = to.t - from.t;
    const glm::dvec4 rise = to.value - from.value;
    return {rise, from.slopes ? from.slopes->out * width - rise : glm::dvec4{0},
            to.slopes ? to.slopes->in * width - rise : glm::dvec4{0}};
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
    const auto [rise, leaving, arriving] = span_between(from, *next);
    return from.value + rise * u + u * (1 - u) * (leaving * (1 - u) - arriving * u);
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
