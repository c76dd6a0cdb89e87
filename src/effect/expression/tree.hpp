#pragma once

#include "core/result.hpp"
#include "effect/expression/language.hpp"
#include "effect/named_parameter.hpp"

#include <string>
#include <vector>

namespace mote::expression {

/// A parsed expression whose types are all in order. It holds none of the user's text.
struct Node {
    enum class Kind { Number, Variable, Parameter, Call, Components };

    Kind kind = Kind::Number;
    Width width = 1;
    std::size_t offset = 0; ///< Where it begins in the text, in bytes.
    double number = 0;
    const Variable* variable = nullptr;
    std::size_t parameter = 0; ///< Its place among the named parameters.
    const Function* function = nullptr;
    /// Those of its argument that it picks. A number is widened by picking its first repeatedly.
    std::vector<int> components;
    std::vector<Node> arguments;
};

/// The tree of an expression that is to give a value of `parameter`, or its first fault, whose
/// place is a column.
[[nodiscard]] Result<Node> parse(std::string_view text, const Parameter& parameter,
                                 const NamedParameters& named);

/// What any component of the result can be. The ends may be infinite.
[[nodiscard]] Range bounds_of(const Node& node, const NamedParameters& named);

/// Calls `visit` on a node and on everything in it.
template <class Visit>
void for_each_node(const Node& node, const Visit& visit) {
    visit(node);
    for (const Node& argument : node.arguments) {
        for_each_node(argument, visit);
    }
}

} // namespace mote::expression
