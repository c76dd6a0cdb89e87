#include "effect/io/json/values.hpp"

#include "core/names.hpp"
#include "effect/expression/tree.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace mote::json {
namespace {

/// Reads "#RRGGBB" or "#RRGGBBAA", which is in sRGB like a colour picker's value.
std::optional<glm::dvec4> read_hex_color(const Node& node) {
    std::string text = node.text().value_or("");
    text += text.size() == 7 ? "FF" : "";
    std::uint32_t bits = 0;
    if (text.size() != 9 || text[0] != '#' ||
        std::from_chars(&text[1], &text[9], bits, 16).ptr != &text[9]) {
        node.reject_type(R"(a colour: [red, green, blue, alpha] or "#RRGGBB")");
        return {};
    }
    const glm::dvec4 levels =
        glm::dvec4{glm::uvec4{bits} >> glm::uvec4{24, 16, 8, 0} & 0xFFU} / 255.0;
    return glm::dvec4{glm::convertSRGBToLinear(glm::dvec3{levels}), levels.a};
}

/// Reads one number for all components, or a list with one for each. A colour cannot be a single
/// number, and its alpha defaults to `alpha`.
std::optional<glm::dvec4> read_numbers(const Node& node, const Parameter& parameter, Range range,
                                       double alpha = 1) {
    const auto components = static_cast<std::size_t>(parameter.components());
    const bool color = parameter.type == ValueType::Color;
    if (color && node.is_text()) {
        const auto numbers = read_hex_color(node);
        if (numbers &&
            !(range.contains(std::min({numbers->r, numbers->g, numbers->b, numbers->a})) &&
              range.contains(std::max({numbers->r, numbers->g, numbers->b, numbers->a})))) {
            node.reject("the colour is out of range",
                        fmt::format("Use values from {} to {}", range.min, range.max));
        }
        return numbers;
    }
    if (components == 1 || (node.is_number() && !color)) {
        const auto number = node.number(range);
        return number ? std::optional{glm::dvec4{*number}} : std::nullopt;
    }

    const std::string wanted = color ? "a colour: [red, green, blue, alpha]"
                                     : fmt::format("{} numbers in a list", components);
    if (!node.is_list()) {
        node.reject_type(wanted);
        return {};
    }
    if (node.size() != components && (!color || node.size() != 3)) {
        node.reject(fmt::format("this list has {} entries", node.size()), "Write " + wanted);
        return {};
    }
    glm::dvec4 numbers{0, 0, 0, range.clamp(alpha)};
    bool valid = true;
    for (int i = 0; const Node& item : node.items(components)) {
        const auto number = item.number(range);
        valid = valid && number;
        numbers[i++] = number.value_or(0);
    }
    return valid ? std::optional{parameter.padded(numbers)} : std::nullopt;
}

/// Reads a value of the parameter itself, as opposed to a deviation or a curve's key.
std::optional<glm::dvec4> read_amount(const Node& node, const Parameter& parameter) {
    const auto numbers = read_numbers(node, parameter, parameter.range);
    if (numbers && parameter.type == ValueType::Integer && std::floor(numbers->x) != numbers->x) {
        node.reject_type("a whole number");
        return {};
    }
    return numbers;
}

Curve read_curve(const Node& node, const Parameter& parameter, bool gradient) {
    Curve curve{.scalar = !gradient};
    const auto read_part = [&](const Node& part, Range range, double alpha) {
        if (curve.scalar) {
            return glm::dvec4{part.number(range).value_or(0)};
        }
        return read_numbers(part, parameter, range, alpha).value_or(glm::dvec4{0});
    };

    const std::vector<Node> keys = node.items(limits::curve_keys);
    for (const Node& key : keys) {
        if (!key.is_list() || (key.size() != 2 && key.size() != 4)) {
            key.reject("this is not a key", "Write [t, value] or [t, value, slope_in, slope_out]");
            continue;
        }
        const std::vector<Node> parts = key.items(key.size());
        if (curve.keys.empty() && (parts[1].is_list() || parts[1].is_text()) &&
            parameter.components() > 1) {
            curve.scalar = false;
        }
        const auto t = parts[0].number({0, 1});
        if (t && !curve.keys.empty() && *t < curve.keys.back().t) {
            parts[0].reject("this key comes before the one above it", "Put keys in order of t");
        }
        Curve::Key& added = curve.keys.emplace_back(
            Curve::Key{.t = t.value_or(0), .value = read_part(parts[1], parameter.key_range(), 1)});
        if (parts.size() == 4) {
            constexpr Range slopes{-limits::curve_slope, limits::curve_slope};
            added.slopes = {read_part(parts[2], slopes, 0), read_part(parts[3], slopes, 0)};
        }
    }
    if (node.is_list() && node.size() == 0) {
        node.reject("there are no keys", "Add one, such as [0, 1]");
    }
    return curve;
}

std::vector<Keyframe> read_keyframes(const Node& node, const Parameter& parameter) {
    std::vector<Keyframe> keyframes;
    for (const Node& key : node.items(limits::keyframes)) {
        if (!key.is_list() || (key.size() != 2 && key.size() != 3)) {
            key.reject("this is not a keyframe",
                       "Write [seconds, value] or [seconds, value, easing]");
            continue;
        }
        const std::vector<Node> parts = key.items(key.size());
        const auto time = parts[0].number({0, limits::event_time});
        const auto value = read_amount(parts[1], parameter);
        const std::vector<std::string> names{easing_names.begin(), easing_names.end()};
        const auto easing = parts.size() == 3 ? parts[2].choice(names) : std::nullopt;
        if (time && !keyframes.empty() &&
            *time < keyframes.back().time + limits::keyframe_gap / 2) {
            parts[0].reject("this keyframe is not later than the one above it",
                            R"(Put keyframes in order of time. For a jump, use the easing "hold")");
        } else if (time && value) {
            keyframes.push_back({*time, *value, static_cast<Easing>(easing.value_or(0))});
        }
    }
    if (node.is_list() && node.size() == 0) {
        node.reject("there are no keyframes", "Add one, such as [0, 1]");
    }
    return keyframes.empty() ? std::vector{Keyframe{}} : keyframes;
}

Path read_path(const Node& node) {
    const Parameter point{.type = ValueType::Vector3,
                          .range = {-limits::distance, limits::distance}};
    Path path;
    for (const Node& item : node.items(limits::path_points)) {
        if (item.is_number()) {
            item.reject_type("a point: [x, y, z]");
        }
        path.points.emplace_back(read_amount(item, point).value_or(glm::dvec4{0}));
    }
    if (node.is_list() && node.size() < 2) {
        node.reject("a path needs two points", "Write [[x, y, z], [x, y, z]]");
    }
    return path;
}

Quantity read_expression(const Node& node, const Parameter& parameter,
                         const NamedParameters& named) {
    const auto text = node.text();
    if (const auto tree = expression::parse(text.value_or("0"), parameter, named); !tree) {
        node.reject(tree.error());
    }
    return Quantity::computed(text.value_or("0"));
}

/// Reads the curve or gradient that multiplies the sampled value, if there is one.
void read_factor(const Node& node, const Parameter& parameter, Quantity& quantity) {
    const auto curve = node.find("curve");
    const auto gradient = parameter.type == ValueType::Color ? node.find("gradient") : std::nullopt;
    if (curve && gradient) {
        node.reject("a curve and a gradient are both given", "Keep one");
    } else if (curve || gradient) {
        quantity.curve = read_curve(curve ? *curve : *gradient, parameter, !curve);
    }
    if (const auto over = node.find("over"); over && !curve && !gradient) {
        over->reject("there is no curve for this to apply to", "Remove it, or add a curve");
    } else if (over) {
        const std::vector<std::string> names{curve_input_names.begin(), curve_input_names.end()};
        quantity.over = static_cast<CurveInput>(over->choice(names).value_or(0) + 1);
    }
}

Quantity read_varying(const Node& node, const Parameter& parameter, const NamedParameters& named) {
    std::vector<std::string> keys{"min",        "max",       "mean",  "deviation",
                                  "expression", "keyframes", "curve", "over"};
    if (parameter.type == ValueType::Color) {
        keys.emplace_back("gradient");
    }
    node.allow_only(keys);

    Quantity fallback = parameter.optional() ? Quantity::constant(parameter.range.clamp(1))
                                             : std::get<Quantity>(parameter.default_value);
    bool valid = true;
    const auto amount = [&](std::string_view key) {
        const auto member = node.find(key);
        const auto numbers = member ? read_amount(*member, parameter) : fallback.base;
        valid = valid && numbers;
        return numbers.value_or(fallback.base);
    };
    const auto deviation = node.find("deviation");
    const auto expression = node.find("expression");
    const bool uniform = node.find("min") || node.find("max");
    const bool centred = node.find("mean") || deviation;

    Quantity quantity = Quantity::constant(1);
    if (const auto keyframes = node.find("keyframes");
        keyframes && (expression || uniform || centred)) {
        node.reject("keyframes and another value are both given", "Keep one");
    } else if (keyframes) {
        quantity.set_keyframes(read_keyframes(*keyframes, parameter));
    } else if (expression && (uniform || centred)) {
        node.reject("an expression and a distribution are both given",
                    "Keep the expression, and use random(a, b) in it");
    } else if (expression) {
        quantity = read_expression(*expression, parameter, named);
    } else if (uniform && centred) {
        node.reject("a range and a normal distribution are both given",
                    R"(Keep either "min" and "max", or "mean" and "deviation")");
    } else if (uniform) {
        quantity = {Distribution::Uniform, amount("min"), amount("max")};
        if (valid && glm::any(glm::greaterThan(quantity.base, quantity.max_or_deviation))) {
            node.reject(R"("min" is above "max")", "Give both, with the smaller as \"min\"");
        }
    } else if (deviation) {
        quantity = {Distribution::Normal, amount("mean"),
                    read_numbers(*deviation, parameter, parameter.deviation_range(), 0)
                        .value_or(glm::dvec4{0})};
    } else if (centred) {
        quantity.base = amount("mean");
    } else if (node.keys().empty()) {
        return fallback;
    }
    read_factor(node, parameter, quantity);
    return quantity;
}

} // namespace

Value read_value(const Node& node, const Parameter& parameter, const NamedParameters& named) {
    switch (parameter.type) {
    case ValueType::Boolean: return node.boolean().value_or(false);
    case ValueType::Text: return node.text().value_or("");
    case ValueType::Choice: return parameter.options[node.choice(parameter.options).value_or(0)];
    case ValueType::Emitter:
    case ValueType::Bone:
    case ValueType::Clip:
    case ValueType::State:
    case ValueType::Trigger:
    case ValueType::NamedParameter:
    case ValueType::Asset: {
        std::string name = node.text().value_or("");
        if (parameter.type == ValueType::Asset && lower_case(name).starts_with(builtin_prefix)) {
            name = lower_case(name);
        }
        return name.empty() ? parameter.default_value : Value{std::move(name)};
    }
    case ValueType::Path: return read_path(node);
    default:
        if (node.is_object() && parameter.varies) {
            return read_varying(node, parameter, named);
        }
        const auto numbers = read_amount(node, parameter);
        return numbers ? Quantity::constant(*numbers) : parameter.default_value;
    }
}

std::vector<Value> read_values(const Node& object, std::span<const Parameter> parameters,
                               const NamedParameters& named) {
    std::vector<Value> values;
    for (const Parameter& parameter : parameters) {
        const auto member = object.find(parameter.name);
        values.push_back(member ? read_value(*member, parameter, named) : parameter.default_value);
    }
    return values;
}

std::vector<std::string> with_names(std::vector<std::string> keys,
                                    std::span<const Parameter> parameters) {
    for (const Parameter& parameter : parameters) {
        keys.push_back(parameter.name);
    }
    return keys;
}

} // namespace mote::json
