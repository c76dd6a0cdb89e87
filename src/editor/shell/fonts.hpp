#pragma once

#include <string_view>

struct ImFont;

/// Inter and the icons, which the program carries, and whatever fonts of the system have the other
/// letters that come up.
namespace mote::editor::fonts {

/// Call with any text from outside the program that is to be shown.
void want(std::string_view utf8);
void want(char32_t letter);
/// Whether `install` has letters to add.
[[nodiscard]] bool outdated();

/// Replaces Dear ImGui's fonts. Call it between frames.
void install(float scale);

[[nodiscard]] ImFont* bold();

} // namespace mote::editor::fonts
