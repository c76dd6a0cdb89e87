#pragma once

#include <optional>
#include <string_view>

namespace mote::editor {

/// What was typed into a number's field, which may be a sum such as 1/4. Nothing if it is neither.
[[nodiscard]] std::optional<double> typed_number(std::string_view text);

} // namespace mote::editor
