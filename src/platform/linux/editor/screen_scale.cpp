#include "editor/shell/screen_scale.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace mote::editor {

/// Many X11 desktops report no scale at all, which must not leave a 4K screen with tiny text.
float screen_scale(float reported) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    constexpr int high_dpi_pixels = 1800;
    return reported <= 1 && mode != nullptr &&
                   std::min(mode->width, mode->height) >= high_dpi_pixels
               ? 2
               : std::max(reported, 1.0F);
}

} // namespace mote::editor
