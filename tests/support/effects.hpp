#pragma once

#include "effect/effect.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace mote::test {

inline constexpr std::string_view once = R"("loop": false)";

/// An effect file's text. `emitters` is what goes in its list, and `settings` any other members.
[[nodiscard]] std::string effect_text(std::string_view emitters, std::string_view settings = "");

/// The same, parsed. A fault in it fails the test.
[[nodiscard]] Effect make_effect(std::string_view emitters, std::string_view settings = "",
                                 const std::filesystem::path& folder = {});

/// An emitter of one particle that lives for 100 s. `initial` and `members` add to it.
[[nodiscard]] std::string lone(std::string_view modules, std::string_view initial = "",
                               std::string_view members = "");

/// A parent, its child and other emitters that between them use every module, with every kind of
/// value.
[[nodiscard]] Effect effect_with_every_module();

} // namespace mote::test
