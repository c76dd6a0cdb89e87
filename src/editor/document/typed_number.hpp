#pragma once

#include <optional>
#include <string_view>

namespace mote::editor {

/// Parses the text of a number field, which may be arithmetic such as 1/4. Returns nothing if the
/// text is not a constant.
[[nodiscard]] std::optional<double> typed_number(std::string_view text);

} // namespace mote::editor
