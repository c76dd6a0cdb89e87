#pragma once

#include "core/file_source.hpp"
#include "effect/model/effect.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace mote {

inline constexpr std::string_view format_name = "mote";
/// The version that is written. Older versions are migrated as they are read.
inline constexpr int format_version = 2;
/// The name of the effect file in a bundle's folder.
inline constexpr std::string_view bundle_definition = "effect.json";

/// Parses an effect's JSON, or returns every error in it. Module files are read from `source`. The
/// name of `file` helps to identify which other tool wrote a text that is not an effect.
[[nodiscard]] Result<Effect> parse_effect(std::string_view text, const FileSource& source = {},
                                          const std::filesystem::path& file = {});

struct PartialEffect {
    Effect effect; ///< If there are errors, this is usable only for checking its assets.
    Diagnostics errors;
};
[[nodiscard]] PartialEffect parse_effect_partially(std::string_view text, const FileSource& source,
                                                   const std::filesystem::path& file = {});

/// Returns the effect's canonical text. Every value is written on its own line, so that an edit
/// changes one line.
[[nodiscard]] std::string to_json(const Effect& effect);

/// Refuses a file that is too long to be an effect, naming the other tool if its extension is
/// known.
[[nodiscard]] Result<std::string> read_effect_file(const std::filesystem::path& path);
[[nodiscard]] Result<Effect> load_effect(const std::filesystem::path& path);
[[nodiscard]] Result<> save_effect(const Effect& effect, const std::filesystem::path& path);

} // namespace mote
