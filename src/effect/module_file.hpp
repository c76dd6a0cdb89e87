#pragma once

#include "core/file_source.hpp"
#include "effect/effect.hpp"

namespace mote {

[[nodiscard]] Result<std::string> read_module_source(const FileSource& files,
                                                     const std::string& name);

/// A module of the user's own. Only its header is read: none of its code runs, or is compiled.

[[nodiscard]] Result<ModuleTypePtr> load_module_file(const FileSource& files,
                                                     const std::string& name);

/// The effect with `type` in place of the module file that has its id. Values are kept where the
/// new declaration still takes them.
[[nodiscard]] Effect with_module_file(Effect effect, const ModuleTypePtr& type);

} // namespace mote
