#pragma once

#include "core/result.hpp"

#include <string>
#include <string_view>

namespace mote {

/// A text file's contents in UTF-8, without a byte-order mark. It may have been saved as UTF-16.
[[nodiscard]] Result<std::string> decode_text(std::string_view bytes);

/// In any alphabet, and whatever the program's locale.
[[nodiscard]] bool same_but_for_case(std::string_view a, std::string_view b);

} // namespace mote
