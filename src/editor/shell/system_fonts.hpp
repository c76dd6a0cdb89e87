#pragma once

#include <string>

namespace mote::editor {

struct SystemFont {
    std::string bytes;
    int face = 0; ///< Within a collection.
};

/// A font of the system that has the letter, or null. It lasts as long as the process.
[[nodiscard]] const SystemFont* system_font_with(char32_t letter);

} // namespace mote::editor
