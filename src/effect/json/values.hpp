#pragma once

#include "effect/json/node.hpp"
#include "effect/parameter.hpp"

#include <span>
#include <string>
#include <vector>

namespace mote::json {

/// The value at `node`. After reporting a fault, it gives something harmless of the right type.
[[nodiscard]] Value read_value(const Node& node, const Parameter& parameter);

/// One value for each parameter, from the members of `object` or by default. A key that is neither
/// a parameter nor among `other_keys` is a fault.
[[nodiscard]] std::vector<Value> read_values(const Node& object,
                                             std::span<const Parameter> parameters,
                                             std::vector<std::string> other_keys);

/// A value that is set, on one line, in the shortest form that reads back as the same value.
[[nodiscard]] std::string write_value(const Value& value, const Parameter& parameter);

} // namespace mote::json
