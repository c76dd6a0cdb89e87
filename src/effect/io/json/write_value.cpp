#include "effect/io/json/values.hpp"

#include <fmt/ranges.h>

namespace mote::json {
namespace {

std::string write_numbers(const glm::dvec4& numbers, int components) {
    std::string text;
    for (int i = 0; i < components; ++i) {
        // Adding zero turns -0, which would read back as 0, into 0.
        text += fmt::format("{}{}", i == 0 ? "" : ", ", numbers[i] + 0.0);
    }
    return components == 1 ? text : "[" + text + "]";
}

std::string write_curve(const Curve& curve, const Parameter& parameter) {
    const int components = curve.scalar ? 1 : parameter.components();
    std::vector<std::string> keys;
    for (const Curve::Key& key : curve.keys) {
        std::string parts = write_numbers(key.value, components);
        if (key.slopes) {
            parts += fmt::format(", {}, {}", write_numbers(key.slopes->in, components),
                                 write_numbers(key.slopes->out, components));
        }
        keys.push_back(fmt::format("[{}, {}]", key.t + 0.0, parts));
    }
    const bool gradient = parameter.type == ValueType::Color && !curve.scalar;
    return fmt::format("\"{}\": [{}]", gradient ? "gradient" : "curve", fmt::join(keys, ", "));
}

std::string write_keyframes(std::span<const Keyframe> keyframes, const Parameter& parameter) {
    std::vector<std::string> keys;
    for (const auto& [time, value, easing] : keyframes) {
        keys.push_back(
            fmt::format("[{}, {}{}]", time + 0.0, write_numbers(value, parameter.components()),
                        easing == Easing::Linear
                            ? ""
                            : ", " + quote(easing_names.at(static_cast<std::size_t>(easing)))));
    }
    return fmt::format(R"("keyframes": [{}])", fmt::join(keys, ", "));
}

std::string write_quantity(const Quantity& quantity, const Parameter& parameter) {
    std::string first = write_numbers(quantity.base, parameter.components());
    if (!quantity.varies()) {
        return first;
    }
    const std::string second = write_numbers(quantity.max_or_deviation, parameter.components());
    std::vector<std::string> members;
    if (quantity.distribution == Distribution::Uniform) {
        members = {"\"min\": " + first, "\"max\": " + second};
    } else if (quantity.distribution == Distribution::Normal) {
        members = {"\"mean\": " + first, "\"deviation\": " + second};
    } else if (quantity.is_expression()) {
        members = {"\"expression\": " + quote(quantity.expression)};
    } else if (quantity.has_keyframes()) {
        members = {write_keyframes(quantity.keyframes, parameter)};
    } else if (!quantity.is_plain_curve()) {
        members = {"\"mean\": " + first};
    }
    if (quantity.has_curve()) {
        members.push_back(write_curve(quantity.curve, parameter));
        if (quantity.over != CurveInput::Default) {
            members.push_back(
                fmt::format(R"("over": "{}")",
                            curve_input_names.at(static_cast<std::size_t>(quantity.over) - 1)));
        }
    }
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

} // namespace

std::string write_value(const Value& value, const Parameter& parameter) {
    if (const auto* quantity = std::get_if<Quantity>(&value)) {
        return write_quantity(*quantity, parameter);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const auto* path = std::get_if<Path>(&value)) {
        std::vector<std::string> points;
        for (const glm::dvec3& point : path->points) {
            points.push_back(write_numbers({point, 0}, 3));
        }
        return fmt::format("[{}]", fmt::join(points, ", "));
    }
    return quote(std::get<std::string>(value));
}

} // namespace mote::json
