#pragma once

#include "core/result.hpp"
#include "effect/effect.hpp"

#include <string>

namespace mote::editor {

// Changes to an effect's named parameters that leave its expressions valid.

void add_parameter(Effect& effect, ValueType type);
/// One that is used cannot be removed.
[[nodiscard]] bool is_parameter_used(const Effect& effect, const std::string& name);
/// Rewrites the expressions that use it, or refuses and changes nothing.
[[nodiscard]] Result<> rename_parameter(Effect& effect, const std::string& from,
                                        const std::string& to);

} // namespace mote::editor
