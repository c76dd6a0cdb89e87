#pragma once

#include "effect/expression/tree.hpp"

/// The parser builds nodes through these functions, which check their types.
namespace mote::expression {

/// Thrown at the first error, and caught by `parse`.
struct ExpressionError {
    std::size_t offset;
    std::string cause;
    std::string hint;
};

[[nodiscard]] Node make_call(std::string_view name, std::vector<Node> arguments,
                             std::size_t offset);
[[nodiscard]] Node make_name(const std::string& name, std::size_t offset,
                             EvaluationContext evaluation_context, const NamedParameters& named);
/// `letters` is a swizzle such as "xz" or "rgb".
[[nodiscard]] Node make_swizzle(Node vector, std::string_view letters, std::size_t offset);
/// Converts a node to a parameter's type. A scalar fills every component, and a colour without
/// alpha is opaque.
[[nodiscard]] Node make_value_of(Node node, const Parameter& parameter);

} // namespace mote::expression
