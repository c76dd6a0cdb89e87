#pragma once

#include "core/result.hpp"

#include <filesystem>
#include <optional>
#include <string_view>

namespace mote {

/// Returns whether the bytes look like an effect file, valid or not.
[[nodiscard]] bool mentions_mote_format(std::string_view bytes);

/// Identifies a file of another known tool. Call it only for bytes that failed to parse as an
/// effect. `file` may be empty, and only its extension is used.
[[nodiscard]] std::optional<Diagnostic> identify_foreign_file(std::string_view bytes,
                                                              const std::filesystem::path& file);

} // namespace mote
