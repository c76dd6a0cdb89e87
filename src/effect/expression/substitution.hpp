#pragma once

#include "effect/expression/tree.hpp"

#include <functional>
#include <optional>

namespace mote::expression {

/// Returns the text that replaces a name, or nothing to keep it. `variable` is null for a named
/// parameter.
using Replacement =
    std::function<std::optional<std::string>(std::string_view name, const Variable* variable)>;

/// Returns an expression with its variables and named parameters replaced. Text that does not
/// parse is returned as it is.
[[nodiscard]] std::string substitute(std::string text, const Parameter& parameter,
                                     const NamedParameters& named, const Replacement& replace);

/// Writes a number, a vector or a colour so that it can stand anywhere in an expression.
[[nodiscard]] std::string literal(const glm::dvec4& numbers, int components);

} // namespace mote::expression
