#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>

namespace mote {

/// A remedy for an unknown name: the nearest known one, or all of them if none is near.
[[nodiscard]] std::string suggest_name(std::string_view unknown,
                                       std::span<const std::string> known);

/// Adds to `taken`, and returns, the first free one of `name`, `name_2`, `name_3`...
std::string claim_name(const std::string& name, std::set<std::string>& taken);

[[nodiscard]] std::string lower_case(std::string_view text);

/// Whether it is small letters, digits and underscores, beginning with a letter.
[[nodiscard]] bool is_snake_case(std::string_view name);

/// Any text as the start of a file's name: short, in small letters, and without signs or spaces.
[[nodiscard]] std::string file_stem_for(std::string_view text);

/// "curl_noise" as "Curl noise".
[[nodiscard]] std::string title_of(std::string_view name);

} // namespace mote
