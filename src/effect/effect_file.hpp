#pragma once

#include "core/file_source.hpp"
#include "effect/effect.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace mote {

inline constexpr std::string_view format_name = "mote";
inline constexpr int format_version = 1;
/// The effect's file within a bundle's folder.
inline constexpr std::string_view bundle_definition = "effect.json";

/// The effect in a JSON text, or every fault in it. Its module files are read from `source`.
[[nodiscard]] Result<Effect> parse_effect(std::string_view text, const FileSource& source = {});

struct PartlyRead {
    Effect effect; ///< If there are faults, it is fit only for finding those of its assets.
    Diagnostics faults;
};
[[nodiscard]] PartlyRead parse_what_can_be(std::string_view text, const FileSource& source);

/// The effect's one canonical text. Every value is written, each on its own line, so that an edit
/// changes one line.
[[nodiscard]] std::string to_json(const Effect& effect);

[[nodiscard]] Result<Effect> load_effect(const std::filesystem::path& path);
[[nodiscard]] Result<> save_effect(const Effect& effect, const std::filesystem::path& path);

} // namespace mote
