// What each system's folder in src/platform implements for the headless contexts.
#pragma once

#include <glad/gl.h>

#include <functional>
#include <memory>
#include <string>

namespace mote {

/// An OpenGL context, which lasts as long as `owner`.
struct SystemContext {
    std::shared_ptr<void> owner;
    GLADloadfunc loader;
};

/// Makes each driver's OpenGL 4.5 context current in turn, until `accept` returns true. Returns why
/// none was accepted, or else nothing.
[[nodiscard]] std::string find_opengl_context(bool debug,
                                              const std::function<bool(SystemContext)>& accept);

/// No Vulkan function may be called unless this returns true.
[[nodiscard]] bool has_vulkan_loader();

} // namespace mote
