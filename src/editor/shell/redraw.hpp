#pragma once

#include <optional>

namespace mote::editor {

/// The window draws only when something happens. This makes something happen, at a time on Dear
/// ImGui's clock. It holds until the next frame.
void redraw_at(double time);
[[nodiscard]] std::optional<double> take_redraw_time();

} // namespace mote::editor
