#pragma once

#include "effect/model/module.hpp"
#include "effect/model/named_parameter.hpp"

namespace mote {

/// Returns the range of the first component of a module's parameter. The maximum is infinite for an
/// unbounded expression.
[[nodiscard]] Range value_bounds(const Module& module, KeyName parameter,
                                 const NamedParameters& named);

/// Returns the centre of a value's initial distribution. An expression is understood only if it is
/// the name of a parameter.
[[nodiscard]] glm::dvec4 typical_value(const Quantity& quantity, const Parameter& parameter,
                                       const NamedParameters& named);

/// Returns the names of the variables in a module's expressions.
[[nodiscard]] std::vector<std::string_view> variables_in(const Module& module,
                                                         const NamedParameters& named);

} // namespace mote
