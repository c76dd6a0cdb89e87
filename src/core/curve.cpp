#include "core/curve.hpp"

#include <algorithm>

namespace mote {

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
    const double width = next->t - from.t;
    const double u = (t - from.t) / width;
    const glm::dvec4 rise = next->value - from.value;

    // Cubic Hermite, written as the straight line plus what each slope bends it by.
    const glm::dvec4 leaving = from.slopes ? from.slopes->out * width - rise : glm::dvec4{0};
    const glm::dvec4 arriving = next->slopes ? next->slopes->in * width - rise : glm::dvec4{0};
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
