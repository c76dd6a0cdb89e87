#pragma once

#include "effect/io/json/node.hpp"
#include "effect/model/named_parameter.hpp"

#include <span>
#include <string>
#include <vector>

namespace mote::json {

/// Reads the value at `node`. After reporting an error, it returns a harmless value of the right
/// type.
[[nodiscard]] Value read_value(const Node& node, const Parameter& parameter,
                               const NamedParameters& named = {});

/// Returns one value for each parameter, from the members of `object` or from the defaults.
[[nodiscard]] std::vector<Value> read_values(const Node& object,
                                             std::span<const Parameter> parameters,
                                             const NamedParameters& named = {});

/// Returns `keys` followed by the names of `parameters`.
[[nodiscard]] std::vector<std::string> with_names(std::vector<std::string> keys,
                                                  std::span<const Parameter> parameters);

/// Returns the type of named parameter that a value has the form of.
[[nodiscard]] ValueType type_of_named_value(const Node& value);
/// Reads an effect's "parameters".
[[nodiscard]] NamedParameters read_named_parameters(const Node& object);
[[nodiscard]] std::string write_named_parameter(const NamedParameter& parameter);

/// Writes a value on one line, in the shortest form that round-trips. The value must be set.
[[nodiscard]] std::string write_value(const Value& value, const Parameter& parameter);

} // namespace mote::json
