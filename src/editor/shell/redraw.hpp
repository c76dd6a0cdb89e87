#pragma once

#include <optional>

namespace mote::editor {

/// The window draws only in response to events. This schedules a frame at a time on Dear ImGui's
/// clock. The request lasts until the next frame.
void redraw_at(double time);
[[nodiscard]] std::optional<double> take_redraw_time();

} // namespace mote::editor
