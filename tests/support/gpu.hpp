#pragma once

#include "gl/device.hpp"

namespace mote::test {

/// The context that a suite's tests share. Not having one fails the test, as does any GL error.
/// When the suite ends, every shader that it compiled is written out for scripts/lint to validate.
[[nodiscard]] gl::Device& gpu();
/// For libmote, in the same context.
[[nodiscard]] GLADloadfunc gl_loader();

/// Has another device's shaders written out too.
void keep_shaders_of(const gl::Device& device);

} // namespace mote::test
