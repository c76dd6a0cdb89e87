#pragma once

#include "gl/backend.hpp"
#include "headless/vulkan/context.hpp"

namespace mote::test {

/// Returns the device that a suite's tests share. A missing context or any GL error fails the test.
/// When the suite ends, every shader that it compiled is written out for scripts/lint to validate.
/// It uses OpenGL, unless MOTE_TEST_API is "vulkan".
[[nodiscard]] gpu::Device& gpu();
[[nodiscard]] gpu::Device& opengl_device();
/// Any message from the validation layer fails the test.
[[nodiscard]] HeadlessVulkan& vulkan_host();
/// Returns the shared context's functions, for tests that call OpenGL themselves.
[[nodiscard]] const GladGLContext* opengl();
/// Returns the shared context's function loader, for libmote.
[[nodiscard]] GLADloadfunc gl_loader();

/// Adds another device's shaders to those that are written out.
void keep_shaders_of(const gpu::Device& device);

} // namespace mote::test
