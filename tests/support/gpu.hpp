#pragma once

#include "gl/backend.hpp"

namespace mote::test {

/// Returns the device that a suite's tests share. A missing context or any GL error fails the test.
/// When the suite ends, every shader that it compiled is written out for scripts/lint to validate.
[[nodiscard]] gpu::Device& gpu();
/// Returns the shared context's functions, for tests that call OpenGL themselves.
[[nodiscard]] const GladGLContext* opengl();
/// Returns the shared context's function loader, for libmote.
[[nodiscard]] GLADloadfunc gl_loader();

/// Adds another device's shaders to those that are written out.
void keep_shaders_of(const gpu::Device& device);

} // namespace mote::test
