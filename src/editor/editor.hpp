#pragma once

#include "core/result.hpp"
#include "editor/document/document.hpp"
#include "runtime/player.hpp"

#include <cstdint>
#include <optional>

namespace mote::editor {

/// Shows the editor until it is closed. It fails only if no window with OpenGL 4.5 can be had.
/// `seed` previews the first document with another seed, without changing it, and `consent` spares
/// the question about its module files.
[[nodiscard]] Result<> run(Document document, std::optional<std::uint32_t> seed,
                           ModuleFiles consent);

} // namespace mote::editor
