#pragma once

#include "effect/module.hpp"
#include "effect/named_parameter.hpp"

namespace mote {

/// The least and most that the first component of a module's parameter can turn out to be. The most
/// is infinite for an expression that has no bound of its own.
[[nodiscard]] Range extremes_of(const Module& module, std::string_view parameter,
                                const NamedParameters& named);

/// The middle of what a value can be at first. Of an expression, only a parameter's name is known.
[[nodiscard]] glm::dvec4 typical(const Quantity& quantity, const Parameter& parameter,
                                 const NamedParameters& named);

/// The names of the variables in a module's expressions.
[[nodiscard]] std::vector<std::string_view> variables_in(const Module& module,
                                                         const NamedParameters& named);

} // namespace mote
