#pragma once

#include "core/result.hpp"
#include "effect/effect.hpp"

#include <string>

namespace mote::editor {

// Changes to an effect's named parameters that leave its expressions valid.

void add_parameter(Effect& effect, ValueType type);
/// Adds one that can stand for a field, named after it, and gives the name.
std::string add_parameter_for(Effect& effect, const Parameter& field, const glm::dvec4& value);
/// The type of named parameter that can stand for a field, if any can.
[[nodiscard]] std::optional<ValueType> named_type_for(const Parameter& field);
/// One that is used cannot be removed.
[[nodiscard]] bool is_parameter_used(const Effect& effect, const std::string& name);
/// Rewrites the expressions that use it, or refuses and changes nothing.
[[nodiscard]] Result<> rename_parameter(Effect& effect, const std::string& from,
                                        const std::string& to);

} // namespace mote::editor
