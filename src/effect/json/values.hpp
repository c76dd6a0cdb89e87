#pragma once

#include "effect/json/node.hpp"
#include "effect/named_parameter.hpp"

#include <span>
#include <string>
#include <vector>

namespace mote::json {

/// The value at `node`. After reporting a fault, it gives something harmless of the right type.
[[nodiscard]] Value read_value(const Node& node, const Parameter& parameter,
                               const NamedParameters& named = {});

/// One value for each parameter, from the members of `object` or by default.
[[nodiscard]] std::vector<Value> read_values(const Node& object,
                                             std::span<const Parameter> parameters,
                                             const NamedParameters& named = {});

/// `keys`, and the names of `parameters`.
[[nodiscard]] std::vector<std::string> with_names(std::vector<std::string> keys,
                                                  std::span<const Parameter> parameters);

/// An effect's "parameters".
[[nodiscard]] NamedParameters read_named_parameters(const Node& object);
[[nodiscard]] std::string write_named_parameter(const NamedParameter& parameter);

/// A value that is set, on one line, in the shortest form that reads back as the same value.
[[nodiscard]] std::string write_value(const Value& value, const Parameter& parameter);

} // namespace mote::json
