#include "compiler/expression_code.hpp"

#include "core/hash.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace mote {
namespace {

using expression::Node;

/// How a variable or function is evaluated in DoubleFloats. In `glsl`, `@0`, `@1`... are the
/// arguments as DoubleFloats.
struct DoubleForm {
    std::string_view name;
    std::string_view signature;
    std::string_view glsl;
};

/// Each of these is a DoubleFloat.
constexpr auto growing_variables = std::to_array<DoubleForm>({
    {"time", "", "df_exact_sum(context.clock.xxxx, context.clock.yyyy)"},
    {"id", "", "df_from_uint(context.birth)"},
    {"parent.id", "", "df_from_uint(context.particle.birth)"},
});

/// Each of these returns a DoubleFloat, which is unbounded if an argument is.
constexpr auto arithmetic = std::to_array<DoubleForm>({
    {"+", "TTT", "df_sum(@0, @1)"},
    {"-", "TTT", "df_difference(@0, @1)"},
    {"-", "TT", "df_negated(@0)"},
    {"*", "TTT", "df_product(@0, @1)"},
    {"/", "TTT", "df_quotient(@0, @1)"},
    {"?", "bTTT", "df_select(bvec4($0), @1, @2)"},
    {"vec2", "112", "df_vector(@0, @1, df(vec4(0.0)))"},
    {"vec3", "1113", "df_vector(@0, @1, @2)"},
    {"radians", "TT", "df_quotient(df_product(@0, DF_PI), df(vec4(180.0)))"},
    {"degrees", "TT", "df_quotient(df_product(@0, df(vec4(180.0))), DF_PI)"},
    {"floor", "TT", "df_floor(@0)"},
    {"ceil", "TT", "df_negated(df_floor(df_negated(@0)))"},
    {"round", "TT", "df_floor(df_sum(@0, df(vec4(0.5))))"},
    {"min", "TTT", "df_min(@0, @1)"},
    {"max", "TTT", "df_max(@0, @1)"},
});

/// Each of these returns a bounded vec4.
constexpr auto periodic = std::to_array<DoubleForm>({
    {"%", "TTT", "df_wrap(@0, @1)"},
    {"fract", "TT", "df_fract(@0)"},
    {"sin", "TT", "sine(df_angle(@0))"},
    {"cos", "TT", "sine(df_angle(@0) + 0.5 * PI)"},
    {"tan", "TT", "tangent(df_angle(@0))"},
    {"hsv", "1113", "from_hsv(vec3(df_wrap(@0, df(vec4(360.0))).x / 360.0, $1, $2)).xyzx"},
    {"noise", "11",
     "vec4(smooth_noise(df_vector(@0, df(vec4(0.37)), df(vec4(0.71))), context.seed))"},
    {"noise", "31", "vec4(smooth_noise(@0, context.seed))"},
    {"curl", "313", "curl_noise(@0, df_fract(@1).x, context.seed).xyzx"},
});

/// Returns null if the node has no such form.
const DoubleForm* form_in(std::span<const DoubleForm> forms, const Node& node) {
    const auto found = std::ranges::find_if(forms, [&](const DoubleForm& form) {
        return node.function != nullptr
                   ? form.name == node.function->name && form.signature == node.function->signature
                   : node.variable != nullptr && form.name == node.variable->name;
    });
    return found != forms.end() ? &*found : nullptr;
}

bool passes_doubles_on(const Node& node) {
    return node.kind == Node::Kind::Swizzle || form_in(arithmetic, node) != nullptr;
}

bool grows(const Node& node) {
    return form_in(growing_variables, node) != nullptr ||
           (passes_doubles_on(node) && std::ranges::any_of(node.arguments, grows));
}

bool is_pi(const Node& node) {
    return node.variable != nullptr && node.variable->name == "pi";
}

/// Rounding a constant such as 2 * pi / 3 to a float would put a wave out of phase with its loop.
bool is_constant(const Node& node) {
    return node.kind == Node::Kind::Number || is_pi(node) ||
           (passes_doubles_on(node) && std::ranges::all_of(node.arguments, is_constant));
}

std::string narrowed(std::string_view code, expression::Width width) {
    return fmt::format("{}({})", glsl_type(width), code);
}

} // namespace

std::string_view glsl_type(expression::Width width) {
    constexpr std::array by_width{"bool", "float", "vec2", "vec3", "vec4"};
    return by_width.at(static_cast<std::size_t>(width));
}

std::string padded(std::string_view code, expression::Width width) {
    constexpr std::array padding{"xxxx", "xyxx", "xyzx", "xyzw"};
    return fmt::format("({}).{}", code, padding.at(static_cast<std::size_t>(width - 1)));
}

std::string ExpressionCode::of(const Node& node) {
    switch (node.kind) {
    case Node::Kind::Number:
        return fmt::format("constant_value({}).x", block_.add(glm::dvec4{node.number}));
    case Node::Kind::Variable: return std::string{node.variable->glsl};
    case Node::Kind::Parameter:
        return narrowed(fmt::format("named_value(context.instance, {})", node.parameter),
                        node.width);
    case Node::Kind::Swizzle: {
        std::string letters;
        for (const int component : node.components) {
            letters += "xyzw"[component];
        }
        return fmt::format("({}).{}", of(node.arguments.front()), letters);
    }
    case Node::Kind::Call: break;
    }
    if (grows(node)) {
        return narrowed(fmt::format("df_rounded({})", double_of(node)), node.width);
    }
    const DoubleForm* form = form_in(periodic, node);
    return form != nullptr && std::ranges::any_of(node.arguments, grows)
               ? narrowed(filled(form->glsl, node), node.width)
               : filled(node.function->glsl, node);
}

std::string ExpressionCode::double_of(const Node& node) {
    if (!grows(node) && !is_constant(node)) {
        return fmt::format("df({})", padded(of(node), node.width));
    }
    switch (node.kind) {
    case Node::Kind::Number: {
        const double high = static_cast<float>(node.number);
        return fmt::format("df_from_pair(constant_value({}))",
                           block_.add({high, node.number - high, 0, 0}));
    }
    case Node::Kind::Swizzle: {
        std::vector<int> parts = node.components;
        parts.resize(4, node.components.front());
        return fmt::format("df_swizzle({}, ivec4({}))", double_of(node.arguments.front()),
                           fmt::join(parts, ", "));
    }
    case Node::Kind::Call: return filled(form_in(arithmetic, node)->glsl, node);
    default: return std::string{is_pi(node) ? "DF_PI" : form_in(growing_variables, node)->glsl};
    }
}

std::string ExpressionCode::filled(std::string_view pattern, const Node& call) {
    std::string code;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char sign = pattern[i];
        if (sign != '$' && sign != '@') {
            code += sign;
        } else if (pattern[++i] == 'r') {
            key_ = hash_text("next", key_);
            code += fmt::format("keyed_random({}, {}u)", random_, key_);
        } else {
            const Node& argument = call.arguments.at(static_cast<std::size_t>(pattern[i] - '0'));
            code += sign == '$' ? of(argument) : double_of(argument);
        }
    }
    return code;
}

} // namespace mote
