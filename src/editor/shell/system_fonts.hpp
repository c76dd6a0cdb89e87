#pragma once

#include <string>

namespace mote::editor {

inline constexpr std::size_t max_font_bytes = 128U << 20U;

struct SystemFont {
    std::string bytes;
    int face = 0; ///< The index within a font collection.
};

/// Returns a system font that has the character, or null. The font lives as long as the process.
[[nodiscard]] const SystemFont* system_font_with(char32_t codepoint);

} // namespace mote::editor
