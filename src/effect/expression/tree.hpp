#pragma once

#include "core/result.hpp"
#include "effect/expression/language.hpp"
#include "effect/model/named_parameter.hpp"

#include <string>
#include <vector>

namespace mote::expression {

/// A parsed and type-checked expression. It holds none of the user's text.
struct Node {
    enum class Kind { Number, Variable, Parameter, Call, Swizzle };

    Kind kind = Kind::Number;
    Width width = 1;
    std::size_t offset = 0; ///< Where the node starts in the text, in bytes.
    double number = 0;
    const Variable* variable = nullptr;
    std::size_t parameter = 0; ///< An index into the named parameters.
    const Function* function = nullptr;
    /// The components of the argument that a swizzle picks. A scalar is widened by repeating
    /// component 0.
    std::vector<int> components;
    std::vector<Node> arguments;
};

/// Parses an expression for a value of `parameter`. On failure it returns the first error, whose
/// location is a column.
[[nodiscard]] Result<Node> parse(std::string_view text, const Parameter& parameter,
                                 const NamedParameters& named);

/// Returns the range of the result's components. Either end may be infinite.
[[nodiscard]] Range bounds_of(const Node& node, const NamedParameters& named);

/// Calls `visit` on a node and on all of its descendants.
template <class Visit>
void for_each_node(const Node& node, const Visit& visit) {
    visit(node);
    for (const Node& argument : node.arguments) {
        for_each_node(argument, visit);
    }
}

} // namespace mote::expression
