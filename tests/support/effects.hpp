#pragma once

#include "effect/effect.hpp"

#include <string>
#include <string_view>

namespace mote::test {

/// An effect file's text. `emitters` is what goes in its list, and `settings` any other members.
[[nodiscard]] std::string effect_text(std::string_view emitters, std::string_view settings = "");

/// The same, parsed. A fault in it fails the test.
[[nodiscard]] Effect make_effect(std::string_view emitters, std::string_view settings = "");

/// A parent and a child that between them use every module, with every kind of value.
[[nodiscard]] Effect effect_with_every_module();

} // namespace mote::test
