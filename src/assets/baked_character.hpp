#pragma once

#include "core/result.hpp"
#include "geometry/character.hpp"

namespace mote {

// The format in which a bundle stores a character. docs/effect-file.md describes it.

inline constexpr std::string_view baked_character_extension = ".motecharacter";

[[nodiscard]] std::string bake(const Character& character);
[[nodiscard]] Result<Character> read_baked_character(std::string_view bytes);

} // namespace mote
