#pragma once

#include "geometry/character.hpp"

namespace mote::figure {

/// The morph target that opens both hands, which are fists without it.
inline constexpr std::uint32_t open_hands_target = 0;

// Each of these adds to the character that `skeleton` returns.
void add_mesh(Character& character);
void add_clips(Character& character);

} // namespace mote::figure
