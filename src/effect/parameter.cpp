#include "effect/parameter.hpp"

#include <algorithm>

namespace mote {

double Range::clamp(double value) const {
    return std::clamp(value, min, max);
}

int Parameter::components() const {
    switch (type) {
    case ValueType::Number:
    case ValueType::Integer: return 1;
    case ValueType::Vector2: return 2;
    case ValueType::Vector3: return 3;
    case ValueType::Color: return 4;
    default: return 0;
    }
}

Range Parameter::key_range() const {
    return {std::min(range.min, 0.0), std::max(range.max, 1.0)};
}

glm::dvec4 Parameter::padded(glm::dvec4 numbers) const {
    for (int i = std::max(components(), 1); i < glm::dvec4::length(); ++i) {
        numbers[i] = numbers.x;
    }
    return numbers;
}

Range Parameter::extremes(const Quantity& quantity) const {
    Range draw{quantity.first.x, quantity.first.x};
    if (quantity.distribution == Distribution::Uniform) {
        draw.max = quantity.second.x;
    } else if (quantity.distribution == Distribution::Normal) {
        draw.min -= normal_cutoff * quantity.second.x;
        draw.max += normal_cutoff * quantity.second.x;
    }

    Range found{range.max, range.min};
    const std::vector<glm::dvec4> factors =
        quantity.has_curve() ? quantity.curve.samples() : std::vector{glm::dvec4{1}};
    for (const glm::dvec4& factor : factors) {
        for (const double drawn : {draw.min, draw.max}) {
            const double value = range.clamp(drawn * factor.x);
            found = {std::min(found.min, value), std::max(found.max, value)};
        }
    }
    return found;
}

} // namespace mote
