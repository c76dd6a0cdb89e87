#include "headless/drivers.hpp"

#include "platform/windows/win32.hpp"

#include <GLFW/glfw3.h>

namespace mote {

/// WGL makes a context only for a window, so each has one that is never shown.
std::string find_opengl_context(bool debug, const std::function<bool(SystemContext)>& accept) {
    if (glfwInit() == GLFW_FALSE) {
        return "there is no desktop to run it on";
    }
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, debug ? GLFW_TRUE : GLFW_FALSE);
    if (GLFWwindow* window = glfwCreateWindow(1, 1, "Mote", nullptr, nullptr)) {
        glfwMakeContextCurrent(window);
        if (accept({{window, glfwDestroyWindow}, glfwGetProcAddress})) {
            return "";
        }
    }
    return "no driver on this machine offers it";
}

/// The program delay-loads it, because it comes with a graphics driver.
bool has_vulkan_loader() {
    return LoadLibraryExW(L"vulkan-1.dll", nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS) != nullptr;
}

} // namespace mote
