#include "effect/expression/typing.hpp"

#include "core/names.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <optional>

namespace mote::expression {
namespace {

std::string_view describe(Width width) {
    constexpr std::array names{"true or false", "a number", "a vector of two", "a vector of three",
                               "a colour"};
    return names.at(static_cast<std::size_t>(width));
}

Width width_of(char character, Width any) {
    return character == 'T' ? any : character == 'b' ? bool_width : character - '0';
}

Node widened(Node node, Width width) {
    if (node.width == width) {
        return node;
    }
    return {.kind = Node::Kind::Swizzle,
            .width = width,
            .offset = node.offset,
            .components = std::vector<int>(static_cast<std::size_t>(width), 0),
            .arguments = {std::move(node)}};
}

/// Returns the width that `T` stands for, if the arguments match the signature.
std::optional<Width> fit(std::string_view signature, const std::vector<Node>& arguments) {
    if (signature.size() != arguments.size() + 1) {
        return {};
    }
    Width any = 1;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        any = signature[i] == 'T' ? std::max(any, arguments[i].width) : any;
    }
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (arguments[i].width != width_of(signature[i], any) &&
            (signature[i] != 'T' || arguments[i].width != 1)) {
            return {};
        }
    }
    return any;
}

std::string list_of(const std::vector<std::string_view>& things) {
    return things.empty() ? "nothing" : fmt::format("({})", fmt::join(things, "; "));
}

ExpressionError call_error(std::string_view name, const std::vector<Node>& arguments,
                           std::size_t offset) {
    std::vector<std::string> names;
    std::vector<std::string> forms;
    for (const Function& function : functions()) {
        if (!function.description.empty()) {
            names.emplace_back(function.name);
        }
        if (function.name == name) {
            std::vector<std::string_view> wanted;
            for (const char character :
                 function.signature.substr(0, function.signature.size() - 1)) {
                wanted.push_back(character == 'T' ? "a number or like vector"
                                                  : describe(width_of(character, 1)));
            }
            forms.push_back(list_of(wanted));
        }
    }
    if (forms.empty()) {
        return {offset, fmt::format("unknown function \"{}\"", name), suggest_name(name, names)};
    }
    std::vector<std::string_view> given(arguments.size());
    std::ranges::transform(arguments, given.begin(), describe, &Node::width);
    return {offset, fmt::format("\"{}\" cannot take {}", name, list_of(given)),
            fmt::format("Give it {}", fmt::join(forms, " or "))};
}

} // namespace

Node make_call(std::string_view name, std::vector<Node> arguments, std::size_t offset) {
    for (const Function& function : functions()) {
        if (const auto any =
                function.name == name ? fit(function.signature, arguments) : std::nullopt) {
            for (std::size_t i = 0; i < arguments.size(); ++i) {
                arguments[i] =
                    widened(std::move(arguments[i]), width_of(function.signature[i], *any));
            }
            return {.kind = Node::Kind::Call,
                    .width = width_of(function.signature.back(), *any),
                    .offset = offset,
                    .function = &function,
                    .arguments = std::move(arguments)};
        }
    }
    throw call_error(name, arguments, offset);
}

Node make_name(const std::string& name, std::size_t offset, EvaluationContext evaluation_context,
               const NamedParameters& named) {
    std::vector<std::string> known;
    for (const auto& [key, parameter] : named) {
        if (key == name) {
            return {.kind = Node::Kind::Parameter,
                    .width = parameter.declaration(key).components(),
                    .offset = offset,
                    .parameter = known.size()};
        }
        known.push_back(key);
    }
    for (const Variable& variable : variables()) {
        if (!variable.is_available_in(evaluation_context)) {
            continue;
        }
        if (variable.name == name) {
            return {.kind = Node::Kind::Variable,
                    .width = variable.width,
                    .offset = offset,
                    .variable = &variable};
        }
        known.emplace_back(variable.name);
    }
    if (name == "parent" || std::ranges::count(variables(), name, &Variable::name) > 0) {
        throw ExpressionError{offset, fmt::format("\"{}\" is not known here", name),
                              fmt::format("Use one of: {}", fmt::join(known, ", "))};
    }
    throw ExpressionError{offset, fmt::format("unknown name \"{}\"", name),
                          suggest_name(name, known)};
}

Node make_swizzle(Node vector, std::string_view letters, std::size_t offset) {
    constexpr std::string_view names = "xyzwrgba";
    Node picked{
        .kind = Node::Kind::Swizzle, .width = static_cast<Width>(letters.size()), .offset = offset};
    for (const char character : letters) {
        const std::size_t found = names.find(character);
        picked.components.push_back(static_cast<int>(found % 4));
        if (found == std::string_view::npos || picked.components.back() >= vector.width ||
            picked.width > 4) {
            throw ExpressionError{
                offset, fmt::format("{} has no part \"{}\"", describe(vector.width), letters),
                "A vector has x, y and z, and a colour r, g, b and a"};
        }
    }
    picked.arguments.push_back(std::move(vector));
    return picked;
}

Node make_value_of(Node node, const Parameter& parameter) {
    for_each_node(node, [&](const Node& part) {
        if (part.function != nullptr && part.function->per_pixel &&
            parameter.evaluation_context != EvaluationContext::Pixel) {
            throw ExpressionError{part.offset,
                                  fmt::format("\"{}\" is not known here", part.function->name),
                                  "Use it in a material's key, such as pixel_color"};
        }
    });
    const Width wanted = parameter.components();
    if (parameter.type == ValueType::Color && (node.width == 1 || node.width == 3)) {
        return make_call("vec4", {widened(std::move(node), 3), Node{.number = 1}}, 0);
    }
    if (node.width != wanted && node.width != 1) {
        throw ExpressionError{0, fmt::format("the expression gives {}", describe(node.width)),
                              node.width == bool_width
                                  ? "Choose between values: condition ? 1 : 0"
                                  : fmt::format("Make it give {}", describe(wanted))};
    }
    return widened(std::move(node), wanted);
}

Range bounds_of(const Node& node, const NamedParameters& named) {
    std::vector<Range> arguments;
    arguments.reserve(node.arguments.size());
    for (const Node& argument : node.arguments) {
        arguments.push_back(bounds_of(argument, named));
    }
    switch (node.kind) {
    case Node::Kind::Variable: return node.variable->range;
    case Node::Kind::Parameter:
        return std::next(named.begin(), static_cast<std::ptrdiff_t>(node.parameter))
            ->second.expected();
    case Node::Kind::Call: return node.function->bounds(arguments);
    case Node::Kind::Swizzle: return arguments.front();
    case Node::Kind::Number: break;
    }
    return {node.number, node.number};
}

} // namespace mote::expression
