#include "export/engines/godot4/expression.hpp"

#include "compiler/expression_code.hpp"
#include "core/hash.hpp"
#include "export/engines/godot4/shader_writer.hpp"

#include <fmt/format.h>

namespace mote::godot4 {
namespace {

using expression::Node;
using Table = std::map<std::string_view, std::string_view>;

std::optional<std::string> variable_code(std::string_view name, const ExpressionContext& context) {
    static const Table everywhere{{"time", "p.time"},     {"pi", "PI"},
                                  {"id", "float(p.id)"},  {"speed", "length(p.velocity + p.flow)"},
                                  {"age", "p.age"},       {"lifetime", "p.lifetime"},
                                  {"life", "life_of(p)"}, {"size", "p.size"},
                                  {"color", "p.color"},   {"uv", "p.uv"},
                                  {"normal", "p.normal"}, {"view", "p.view"}};
    static const Table in_process{
        {"position", "p.position"}, {"velocity", "(p.velocity + p.flow)"}, {"mass", "p.mass"}};
    // Spawn modules are the only ones here that name the parent, and they run in its shader.
    name = name.starts_with("parent.") ? name.substr(name.find('.') + 1) : name;
    if (everywhere.contains(name)) {
        return std::string{everywhere.at(name)};
    }
    if (!context.is_surface && in_process.contains(name)) {
        return std::string{in_process.at(name)};
    }
    return name == "schedule" ? std::optional{context.schedule} : std::nullopt;
}

/// Most functions are spelled as in GLSL. These call helpers of Mote's that Godot's shaders lack.
std::string pattern_of(const Node& call) {
    static const Table patterns{
        {"/", "($0 / $1)"},
        {"%", "mod($0, $1)"},
        {"^",
         "(pow(max(abs($0), 1e-12), $1) * (1.0 - (1.0 - step(0.0, $0)) * 2.0 * mod($1, 2.0)))"},
        {"sin", "sin($0)"},
        {"cos", "cos($0)"},
        {"tan", "tan($0)"},
        {"atan", "atan($0, $1)"},
        {"smoothstep", "smoothstep(0.0, 1.0, ($2 - $0) / ($1 - $0))"},
        {"flicker", "random4(p.id, $r + floatBitsToUint(p.time)).x"},
        {"curl", "curl_noise($0, $1, SEED)"},
        {"main_texture", "main_sample(p, $0)"},
        {"rotate", "rotated(rotation_from_euler($1), $0)"},
        {"mask_texture", "mask_sample(p, $0)"},
        {"noise_texture", "noise_sample(p, $0)"}};
    const std::string_view name = call.function->name == "pow" ? "^" : call.function->name;
    if (name == "random") {
        const std::string random =
            "random4(p.id, $r)." + std::string{"xyzw", static_cast<std::size_t>(call.width)};
        return call.arguments.empty() ? random : "mix($0, $1, " + random + ')';
    }
    if (name == "noise") {
        return call.arguments[0].width == 1 ? "smooth_noise(vec3($0, 0.37, 0.71), SEED)"
                                            : "smooth_noise($0, SEED)";
    }
    return std::string{patterns.contains(name) ? patterns.at(name) : call.function->glsl};
}

} // namespace

std::optional<std::string> translate(const Node& node, ExpressionContext& context) {
    std::vector<std::string> arguments;
    for (const Node& argument : node.arguments) {
        const auto code = translate(argument, context);
        if (!code) {
            return {};
        }
        arguments.push_back(*code);
    }
    std::string code;
    switch (node.kind) {
    case Node::Kind::Number: return literal(node.number);
    case Node::Kind::Variable: return variable_code(node.variable->name, context);
    case Node::Kind::Parameter:
        return literal(
            std::next(context.parameters.begin(), static_cast<std::ptrdiff_t>(node.parameter))
                ->second.value,
            node.width);
    case Node::Kind::Swizzle:
        for (const int component : node.components) {
            code += "xyzw"[component];
        }
        return node.arguments[0].width == 1
                   ? fmt::format("{}({})", glsl_type(node.width), arguments[0])
                   : fmt::format("({}).{}", arguments[0], code);
    case Node::Kind::Call: break;
    }
    const std::string pattern = pattern_of(node);
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] != '$') {
            code += pattern[i];
        } else if (pattern[++i] == 'r') {
            context.key = hash_text("next", context.key);
            code += fmt::format("{}u", context.salt ^ context.key);
        } else {
            code += arguments.at(static_cast<std::size_t>(pattern[i] - '0'));
        }
    }
    return code;
}

} // namespace mote::godot4
