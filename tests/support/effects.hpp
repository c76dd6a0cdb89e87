#pragma once

#include "effect/model/effect.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace mote::test {

inline constexpr std::string_view no_loop = R"("loop": false)";

/// Returns an effect file's text. `emitters` is the content of its emitter list, and `settings` any
/// other members.
[[nodiscard]] std::string effect_text(std::string_view emitters, std::string_view settings = "");

/// Parses the result of `effect_text`. An error in it fails the test.
[[nodiscard]] Effect make_effect(std::string_view emitters, std::string_view settings = "",
                                 const std::filesystem::path& folder = {});

/// Returns an emitter of one particle that lives for 100 s. `initial` and `members` are extra JSON
/// members of its "initial" object and of the emitter.
[[nodiscard]] std::string single_particle(std::string_view modules, std::string_view initial = "",
                                          std::string_view members = "");

/// Returns an effect whose emitters, including a parent and its child, use every module and every
/// kind of value.
[[nodiscard]] Effect effect_with_every_module();

} // namespace mote::test
