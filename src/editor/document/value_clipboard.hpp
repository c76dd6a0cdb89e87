#pragma once

#include "core/result.hpp"
#include "effect/model/named_parameter.hpp"

#include <filesystem>

namespace mote::editor {

// One value as text, for the clipboard and for favourites. It is the JSON that a file holds, except
// that an asset's path is absolute. `folder` is the effect's.

[[nodiscard]] std::string copy_value(const Value& value, const Parameter& parameter,
                                     const std::filesystem::path& folder);

/// Fails if the text is not a value that `parameter` accepts.
[[nodiscard]] Result<Value> paste_value(std::string_view text, const Parameter& parameter,
                                        const NamedParameters& named,
                                        const std::filesystem::path& folder);

/// Returns `value` with the curve or gradient of the copied one, whatever that was a value of.
[[nodiscard]] Result<Value> paste_curve(std::string_view text, const Parameter& parameter,
                                        Quantity value);

} // namespace mote::editor
