#pragma once

#include "core/result.hpp"
#include "effect/model/effect.hpp"

#include <string>

namespace mote::editor {

// Changes to an effect's named parameters that leave its expressions valid.

void add_parameter(Effect& effect, ValueType type);
/// Adds a parameter that can replace a field's value, named after the field, and returns its name.
std::string add_parameter_for(Effect& effect, const Parameter& field, const glm::dvec4& value);
/// Returns the type of named parameter that can replace a field's value, if there is one.
[[nodiscard]] std::optional<ValueType> named_type_for(const Parameter& field);
/// Returns whether an expression uses the parameter, in which case it cannot be removed.
[[nodiscard]] bool is_parameter_used(const Effect& effect, const std::string& name);
/// Removes its changes from the preview track too.
void remove_parameter(Effect& effect, const std::string& name);
/// Renames the parameter in every expression that uses it. On failure nothing changes.
[[nodiscard]] Result<> rename_parameter(Effect& effect, const std::string& from,
                                        const std::string& to);

} // namespace mote::editor
