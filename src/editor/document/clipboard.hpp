#pragma once

#include "core/result.hpp"
#include "effect/address.hpp"

#include <filesystem>

namespace mote::editor {

// `folder` is the effect's. On the clipboard asset paths are absolute, so that they work in any.

/// The module or emitter at `what`, or every emitter, as JSON.
[[nodiscard]] std::string copy_part(const Effect& effect, const std::filesystem::path& folder,
                                    const Address& what);

/// Puts emitters beside the one at `where`, or under it if `as_child` or if they need a parent, and
/// modules into it. Gives the last thing that it put, or refuses and changes nothing.
[[nodiscard]] Result<Address> paste_part(Effect& effect, const std::filesystem::path& folder,
                                         const Address& where, std::string_view text,
                                         bool as_child = false);

} // namespace mote::editor
