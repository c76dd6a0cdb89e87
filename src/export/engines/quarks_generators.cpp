#include "export/engines/quarks_generators.hpp"

#include <algorithm>
#include <cmath>

namespace mote::quarks {

Json generator(Range range) {
    return range.min == range.max
               ? Json{{"type", "ConstantValue"}, {"value", range.min}}
               : Json{{"type", "IntervalValue"}, {"a", range.min}, {"b", range.max}};
}

Json generator(double value) {
    return generator(Range{value, value});
}

Json generator(std::span<const Curve::Key> keys) {
    Json pieces = Json::array();
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Curve::Key& next = keys[std::min(i + 1, keys.size() - 1)];
        const auto at = [&](double fraction) {
            return std::lerp(keys[i].value.x, next.value.x, fraction);
        };
        if (next.t > keys[i].t || (&next == &keys[i] && next.t < 1)) {
            pieces.push_back(
                {{"start", keys[i].t},
                 {"function",
                  {{"p0", at(0)}, {"p1", at(1.0 / 3)}, {"p2", at(2.0 / 3)}, {"p3", at(1)}}}});
        }
    }
    return {{"type", "PiecewiseBezier"}, {"functions", pieces}};
}

Json color_range(const glm::dvec4& from, const glm::dvec4& to) {
    const auto rgba = [](const glm::dvec4& color) {
        return Json{{"r", color.r}, {"g", color.g}, {"b", color.b}, {"a", color.a}};
    };
    return from == to ? Json{{"type", "ConstantColor"}, {"color", rgba(from)}}
                      : Json{{"type", "ColorRange"}, {"a", rgba(from)}, {"b", rgba(to)}};
}

Json gradient(const Curve& curve) {
    Json colors;
    Json alphas;
    for (const auto& [t, value, slopes] : curve.keys) {
        colors.push_back({{"pos", t}, {"value", {{"r", value.r}, {"g", value.g}, {"b", value.b}}}});
        alphas.push_back({{"pos", t}, {"value", value.a}});
    }
    return {{"type", "Gradient"},
            {"color", {{"type", "CLinearFunction"}, {"subType", "Color"}, {"keys", colors}}},
            {"alpha", {{"type", "CLinearFunction"}, {"subType", "Number"}, {"keys", alphas}}}};
}

} // namespace mote::quarks
