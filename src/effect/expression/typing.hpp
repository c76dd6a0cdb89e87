#pragma once

#include "effect/expression/tree.hpp"

/// Builds the nodes of a tree, checking their types. For the parser's use.
namespace mote::expression {

/// Thrown at the first fault, and caught by `parse`.
struct Fault {
    std::size_t offset;
    std::string cause;
    std::string remedy;
};

[[nodiscard]] Node make_call(std::string_view name, std::vector<Node> arguments,
                             std::size_t offset);
[[nodiscard]] Node make_name(const std::string& name, std::size_t offset, Occasion occasion,
                             const NamedParameters& named);
/// `letters` is such as "xz" or "rgb".
[[nodiscard]] Node make_components(Node vector, std::string_view letters, std::size_t offset);
/// A number stands for every component, and a colour without alpha is opaque.
[[nodiscard]] Node make_value_of(Node node, const Parameter& parameter);

} // namespace mote::expression
