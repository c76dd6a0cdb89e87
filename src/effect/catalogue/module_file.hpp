#pragma once

#include "core/file_source.hpp"
#include "effect/model/effect.hpp"

namespace mote {

[[nodiscard]] Result<std::string> read_module_source(const FileSource& files,
                                                     const std::string& name);

/// Loads a user's module file. Only its header is read: its code is neither compiled nor run.

[[nodiscard]] Result<ModuleTypePtr> load_module_file(const FileSource& files,
                                                     const std::string& name);

/// Returns `value` as `to` would read it from a file, or the default if `to` rejects it.
[[nodiscard]] Value carried_over(const Value& value, const Parameter& from, const Parameter& to,
                                 const NamedParameters& named);

/// Returns the effect with `type` in place of the module file that has the same id. Values are kept
/// if the new declaration still accepts them.
[[nodiscard]] Effect with_module_file(Effect effect, const ModuleTypePtr& type);

} // namespace mote
