#include "compiler/value_code.hpp"

#include "core/hash.hpp"
#include "effect/expression/tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace mote {
namespace {

using expression::Node;

std::string_view type_of(int width) {
    constexpr std::array by_width{"bool", "float", "vec2", "vec3", "vec4"};
    return by_width.at(static_cast<std::size_t>(width));
}

/// The GLSL of one expression's tree.
class ExpressionCode {
public:
    ExpressionCode(ParameterBlock& block, std::string random, std::uint32_t key)
        : block_(block), random_(std::move(random)), key_(key) {}

    std::string of(const Node& node) {
        switch (node.kind) {
        case Node::Kind::Number:
            return fmt::format("constant_value({}).x", block_.add(glm::dvec4{node.number}));
        case Node::Kind::Variable: return std::string{node.variable->glsl};
        case Node::Kind::Parameter:
            return fmt::format("{}(named_value(draw.instance, {}))", type_of(node.width),
                               node.parameter);
        case Node::Kind::Components: {
            std::string letters;
            for (const int component : node.components) {
                letters += "xyzw"[component];
            }
            return fmt::format("({}).{}", of(node.arguments.front()), letters);
        }
        case Node::Kind::Call: break;
        }
        std::string code;
        const std::string_view pattern = node.function->glsl;
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            if (pattern[i] != '$') {
                code += pattern[i];
            } else if (pattern[++i] == 'r') {
                key_ = hash_text("next", key_);
                code += fmt::format("keyed({}, {}u)", random_, key_);
            } else {
                code += of(node.arguments.at(static_cast<std::size_t>(pattern[i] - '0')));
            }
        }
        return code;
    }

private:
    ParameterBlock& block_;
    std::string random_;
    std::uint32_t key_;
};

template <class T>
std::uint32_t index_in(const std::vector<T>& list, const T& item) {
    return static_cast<std::uint32_t>(std::ranges::find(list, item) - list.begin());
}

} // namespace

std::string_view glsl_type(const Parameter& parameter) {
    switch (parameter.type) {
    case ValueType::Choice: return "int";
    case ValueType::Text: return "Trigger";
    case ValueType::Path: return "Path";
    case ValueType::Emitter: return "bool";
    case ValueType::Asset: return parameter.use == AssetUse::Texture ? "bool" : "Table";
    default: return type_of(parameter.components());
    }
}

std::string ValueCode::random(bool redrawn) const {
    return fmt::format("random_for(draw.{}, draw, {})", redrawn ? "redrawn_birth" : "birth",
                       salt_slot_);
}

std::string ValueCode::of(const Value& value, const Parameter& parameter) {
    if (const auto* quantity = std::get_if<Quantity>(&value)) {
        return of(*quantity, parameter);
    }
    if (const auto* path = std::get_if<Path>(&value)) {
        return fmt::format("Path({})", block_.add_path(*path));
    }
    if (const auto* name = std::get_if<std::string>(&value)) {
        return named(*name, parameter);
    }
    return std::get<bool>(value) ? "true" : "false";
}

std::string ValueCode::named(const std::string& name, const Parameter& parameter) {
    if (parameter.type == ValueType::Choice) {
        return std::to_string(index_in(parameter.options, name));
    }
    if (parameter.type == ValueType::Text) {
        return fmt::format("Trigger(int(emitter.values[{}].x))",
                           block_.add_word(index_in(names_.triggers, name)));
    }
    if (parameter.use == AssetUse::Texture) {
        return "true";
    }
    const TableUse use{name, parameter.use, recipe};
    const std::uint32_t index = index_in(names_.tables, use);
    if (index == names_.tables.size()) {
        names_.tables.push_back(use);
    }
    return fmt::format("table_numbered(emitter.values[{}].x)", block_.add_word(index));
}

std::string ValueCode::draw_of(const Quantity& quantity, const Parameter& parameter) {
    // Keyed by name, so that a module can gain parameters without reshuffling the others.
    const std::uint32_t key = hash_text(parameter.name);
    if (quantity.is_expression()) {
        const Node tree =
            expression::parse(quantity.expression, parameter, names_.parameters).value();
        constexpr std::array padding{"xxxx", "xyxx", "xyzx", "xyzw"};
        return fmt::format("({}).{}",
                           ExpressionCode{block_, random(parameter.redrawn), key}.of(tree),
                           padding.at(static_cast<std::size_t>(tree.width - 1)));
    }
    const bool uniform = quantity.distribution == Distribution::Uniform;
    // Whole numbers are rounded, so the ends of a range need half a unit more for a fair share.
    const double margin = parameter.type == ValueType::Integer && uniform ? 0.4999 : 0;
    const int slot = block_.add(quantity.first - margin);
    if (quantity.distribution == Distribution::Constant) {
        return fmt::format("constant_value({})", slot);
    }
    block_.add(quantity.second + margin);
    return fmt::format("{}_value({}, random4({}, {}u))", uniform ? "uniform" : "normal", slot,
                       random(parameter.redrawn), key);
}

std::string ValueCode::curve_of(const Quantity& quantity, const Parameter& parameter) {
    const char* phase = quantity.over_schedule ? "draw.schedule"
                        : parameter.over_speed ? "speed_phase(draw, self.slow, self.fast)"
                                               : "draw.phase";
    return quantity.over_schedule || stage_ == Stage::Placement
               ? fmt::format("keyed_value({}, {})", block_.add_keys(quantity.curve, parameter),
                             phase)
               : fmt::format("curve_value({}, {})", block_.add_samples(quantity.curve, parameter),
                             phase);
}

std::string ValueCode::of(const Quantity& quantity, const Parameter& parameter) {
    std::string code = draw_of(quantity, parameter);
    if (quantity.has_curve()) {
        code += " * " + curve_of(quantity, parameter);
    }
    if (quantity.varies()) {
        code = fmt::format("{}({}({}), {:e}, {:e})",
                           quantity.is_expression() ? "held_within" : "clamp",
                           parameter.type == ValueType::Integer ? "floor" : "",
                           parameter.type == ValueType::Integer ? code + " + 0.5" : code,
                           parameter.range.min, parameter.range.max);
    }
    return fmt::format("{}({})", glsl_type(parameter), code);
}

} // namespace mote
