#include "effect/expression/substitution.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace mote::expression {

std::string substitute(std::string text, const Parameter& parameter, const NamedParameters& named,
                       const Replacement& replace) {
    const Result<Node> tree = parse(text, parameter, named);
    if (!tree) {
        return text;
    }
    // The last comes first, so that a replacement moves none of the others.
    std::map<std::size_t, std::pair<std::string_view, const Variable*>, std::greater<>> names;
    for_each_node(*tree, [&](const Node& node) {
        if (node.kind == Node::Kind::Variable) {
            names[node.offset] = {node.variable->name, node.variable};
        } else if (node.kind == Node::Kind::Parameter) {
            const auto index = static_cast<std::ptrdiff_t>(node.parameter);
            names[node.offset] = {std::next(named.begin(), index)->first, nullptr};
        }
    });
    for (const auto& [offset, found] : names) {
        const auto& [name, variable] = found;
        if (const auto replacement = replace(name, variable)) {
            // There may be spaces round the dot of a name such as parent.age.
            const std::string_view last_word = name.substr(name.find('.') + 1);
            text.replace(offset, text.find(last_word, offset) + last_word.size() - offset,
                         *replacement);
        }
    }
    return text;
}

std::string literal(const glm::dvec4& numbers, int components) {
    std::vector<std::string> parts;
    parts.reserve(static_cast<std::size_t>(components));
    for (int i = 0; i < components; ++i) {
        parts.push_back(fmt::format("{:.9g}", numbers[i] + 0.0));
    }
    return components > 1  ? fmt::format("[{}]", fmt::join(parts, ", "))
           : numbers.x < 0 ? '(' + parts.front() + ')'
                           : parts.front();
}

} // namespace mote::expression
