#pragma once

#include "geometry/character.hpp"

namespace mote::test {

/// Returns two unit squares that face +Z. The left one is red, spans x from -1 to 0, and stays on
/// the bone "root". The right one has a texture of green above blue, and follows the bone "arm",
/// which is at x = 1. Its clips last one second:
///   "slide" moves the arm along +Z at 2 m/s;
///   "turn" rotates it about Z at 90° a second;
///   "stretch" morphs the right square from 1 m tall to 3.
[[nodiscard]] Character two_squares();

} // namespace mote::test
