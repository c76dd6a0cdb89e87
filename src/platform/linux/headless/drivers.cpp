#include "headless/drivers.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <vector>

namespace mote {
namespace {

/// Returns each EGL device in EGL's order, which has hardware first, and then Mesa's default.
std::vector<EGLDisplay> candidate_displays() {
    std::vector<EGLDisplay> displays;
    const auto query =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (query != nullptr && query(devices.size(), devices.data(), &count) == EGL_TRUE) {
        for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
            displays.push_back(
                eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr));
        }
    }
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return displays;
}

EGLContext create_context(EGLDisplay display, bool debug) {
    const std::array<EGLint, 9> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                           4,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           5,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_CONTEXT_OPENGL_DEBUG,
                                           debug ? EGL_TRUE : EGL_FALSE,
                                           EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
}

} // namespace

std::string find_opengl_context(bool debug, const std::function<bool(SystemContext)>& accept) {
    std::string reason = "EGL found no graphics driver";
    for (EGLDisplay display : candidate_displays()) {
        if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) {
            continue;
        }
        reason = "no driver on this machine offers it";
        const std::shared_ptr<void> context{
            create_context(display, debug), [display](EGLContext own) {
                eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
                eglDestroyContext(display, own);
                eglTerminate(display);
            }};
        if (context &&
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context.get()) == EGL_TRUE &&
            accept({context, eglGetProcAddress})) {
            return "";
        }
    }
    return reason;
}

bool has_vulkan_loader() {
    return true; // The program is linked to it.
}

} // namespace mote
