#pragma once

#include "effect/io/json/node.hpp"
#include "effect/model/module.hpp"

namespace mote {

/// Reads the "parameters" of a module's or a group's header.
[[nodiscard]] std::vector<Parameter> read_parameters(const json::Node& header, Stage stage);

/// Reads a list of the names of particle attributes.
[[nodiscard]] std::vector<std::string> read_attributes(const std::optional<json::Node>& list,
                                                       Stage stage);

[[nodiscard]] EvaluationContext evaluation_context_of(Stage stage);

} // namespace mote
