#include "headless/context.hpp"

#include "headless/checks/checks.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <cstdlib>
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

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create(Checks checks) {
    std::string reason = "EGL found no graphics driver";
    for (EGLDisplay display : candidate_displays()) {
        if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) {
            continue;
        }
        reason = "no driver on this machine offers it";
        auto made = std::make_unique<HeadlessContext>(
            display, create_context(display, checks == Checks::On));
        if (made->context_ != EGL_NO_CONTEXT &&
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, made->context_) == EGL_TRUE) {
            made->loader_ =
                checks == Checks::On ? checks::wrap(eglGetProcAddress) : eglGetProcAddress;
            if (auto device = gl::create_device(made->loader_)) {
                made->device_ = std::move(*device);
                return made;
            }
        }
    }
    return fail(gl::no_usable_opengl(reason));
}

HeadlessContext::Checks HeadlessContext::asked_for() {
    return std::getenv("MOTE_CHECK_GL") != nullptr ? Checks::On : Checks::Off;
}

HeadlessContext::~HeadlessContext() {
    device_.reset();
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
    eglTerminate(display_);
}

} // namespace mote
