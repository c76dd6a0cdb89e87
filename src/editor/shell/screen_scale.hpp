#pragma once

namespace mote::editor {

/// Returns the scale to draw at, on a screen whose content scale GLFW reports as `reported`.
[[nodiscard]] float screen_scale(float reported);

} // namespace mote::editor
