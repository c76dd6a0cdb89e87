#pragma once

#include "core/result.hpp"
#include "editor/document/document.hpp"
#include "runtime/player.hpp"

#include <cstdint>
#include <optional>

namespace mote::editor {

/// Shows the editor until it is closed, with the tabs that it last had, and `document`. Fails only
/// if no OpenGL 4.5 window can be created. `seed` previews the first document with another seed
/// without changing it, and `module_policy` can skip the prompt about its module files.
[[nodiscard]] Result<> run(std::optional<Document> document, std::optional<std::uint32_t> seed,
                           ModuleFiles module_policy);

} // namespace mote::editor
