#pragma once

#include "core/result.hpp"
#include "editor/document/selection_edits.hpp"
#include "effect/model/address.hpp"

#include <filesystem>

namespace mote::editor {

// `folder` is the effect's folder. Asset paths on the clipboard are absolute, so that they can be
// pasted into an effect in any folder.

/// Returns the module or emitter at `address` as JSON, or every emitter if the address is the
/// effect.
[[nodiscard]] std::string copy_part(const Effect& effect, const std::filesystem::path& folder,
                                    const Address& address);

[[nodiscard]] std::string copy_emitters(const Effect& effect, const std::filesystem::path& folder,
                                        const EmitterIds& ids);
/// Returns an effect of just those emitters, and what they need.
[[nodiscard]] Effect extract_emitters(const Effect& effect, const std::filesystem::path& folder,
                                      const EmitterIds& ids);

/// Pastes modules into the emitter at `destination`, and emitters beside it, or under it if
/// `as_child` is set or they need a parent. Returns the last item pasted. On failure nothing
/// changes.
[[nodiscard]] Result<Address> paste_part(Effect& effect, const std::filesystem::path& folder,
                                         const Address& destination, std::string_view text,
                                         bool as_child = false);

} // namespace mote::editor
